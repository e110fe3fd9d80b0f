package watch

import (
	"errors"
	"fmt"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
)

// diskTimeout is how long the disk may take before it counts as hung, and how long an exit waits for it.
const diskTimeout = 10 * time.Second

var errDiskHangs = fmt.Errorf("the disk has not answered for %s", diskTimeout)

// diskJob is work on the state folder. It has a goroutine of its own, so that a disk which hangs stops nothing else.
type diskJob struct {
	saves bool // Otherwise it only checks the file.
	began time.Time
	late  bool // It has been counted as a failure.
	// done is closed once the rest is set.
	done  chan struct{}
	ended time.Time
	err   error
}

func (w *Watch) startJob(began time.Time, saves bool, work func() error) {
	job := &diskJob{saves: saves, began: began, done: make(chan struct{})}
	w.saving.job = job
	w.saving.checked = began
	go func() {
		defer close(job.done)
		job.err = work()
		job.ended = w.now()
	}()
}

func (w *Watch) startSave(now time.Time) {
	w.saving.last = now
	work, err := w.snapshot(now)
	if err != nil {
		work = func() error { return err }
	}
	w.startJob(now, true, work)
}

// tendState takes the outcome of the last job on the disk, and starts the next. It never waits.
func (w *Watch) tendState(now time.Time) {
	if job := w.saving.job; job != nil {
		select {
		case <-job.done:
			w.finishJob()
		default:
			if !job.late && now.Sub(job.began) > diskTimeout {
				job.late = true
				w.saveFailed(errDiskHangs)
			}
			return
		}
	}
	switch {
	case w.store == nil:
		if !w.catchingUp {
			w.promises()()
		}
	case w.saveDue(now):
		w.startSave(now)
	case !w.unsaved && !w.saving.succeeded.IsZero() && now.Sub(w.saving.checked) >= saveAfterLines:
		w.startJob(now, false, w.store.Check)
	}
}

func (w *Watch) finishJob() {
	s := &w.saving
	job := s.job
	s.job = nil
	s.notBefore = job.began.Add(saveShare * min(job.ended.Sub(job.began), time.Second))
	switch {
	case errors.Is(job.err, checkpoint.ErrLost):
		w.log.Warn("the state file was changed or removed by another program, and is written again",
			"file", w.store.Path())
		w.unsaved = true
		s.last = time.Time{}
	case job.err != nil:
		w.saveFailed(job.err)
	case job.saves:
		if s.failing {
			w.log.Info("the state is being saved again")
		}
		s.failing = false
		s.succeeded = job.began
	}
}

func (w *Watch) saveFailed(cause error) {
	if !w.saving.failing {
		w.log.Error("cannot save the state; detection and delivery go on, and a restart would repeat some alerts",
			"cause", cause)
	}
	w.saving.failing = true
	w.saving.failures++
	w.unsaved = true
}

// saveLast saves the state before an exit, unless the disk hangs.
func (w *Watch) saveLast() {
	w.mu.Lock()
	defer w.mu.Unlock()
	timeout := time.NewTimer(diskTimeout)
	defer timeout.Stop()
	wait := func() bool {
		select {
		case <-w.saving.job.done:
			w.finishJob()
			return true
		case <-timeout.C:
			w.saveFailed(errDiskHangs)
			return false
		}
	}
	if w.saving.job != nil && !wait() {
		return
	}
	if w.catchingUp {
		w.startJob(w.now(), true, w.saveDelivery)
		wait()
		return
	}
	w.recent.volumeDue = time.Time{}
	w.startSave(w.now())
	if job := w.saving.job; wait() && errors.Is(job.err, checkpoint.ErrLost) {
		w.startSave(w.now())
		wait()
	}
}
