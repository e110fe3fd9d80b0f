//go:build sdjournal && linux && cgo

package journal

// libsystemd maps journal files, and a vacuum empties them under the mapping. Touching such a page
// raises SIGBUS in C code, where Go cannot recover. The handler below puts zeros in the page's
// place, which libsystemd takes for a damaged file, and counts the fault so that the reader discards
// what it got. Faults on other threads go to Go's handler as before.

/*
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static __thread volatile sig_atomic_t guarded, faults;
static struct sigaction go_action;
static uintptr_t page_size;

static void on_sigbus(int number, siginfo_t *info, void *context) {
	if (guarded && info->si_code == BUS_ADRERR) {
		int saved_errno = errno;
		void *page = (void *)((uintptr_t)info->si_addr & ~(page_size - 1));
		void *mapped = mmap(page, page_size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
		errno = saved_errno;
		if (mapped != MAP_FAILED) {
			faults++;
			return;
		}
	}
	go_action.sa_sigaction(number, info, context);
}

static void install(void) {
	page_size = sysconf(_SC_PAGESIZE);
	sigaction(SIGBUS, NULL, &go_action);
	struct sigaction action = go_action;
	action.sa_sigaction = on_sigbus;
	sigaction(SIGBUS, &action, NULL);
}

static void set_guarded(int on) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, install);
	guarded = on;
}

static int thread_faults(void) { return faults; }
*/
import "C"

// guardThread makes the calling thread, which must be locked, survive SIGBUS until release.
func guardThread() (release func()) {
	C.set_guarded(1)
	return func() { C.set_guarded(0) }
}

// threadFaults counts the faults that the calling thread has survived.
func threadFaults() int { return int(C.thread_faults()) }
