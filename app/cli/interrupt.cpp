#include "app/cli/interrupt.h"

#include <csignal>
#include <semaphore.h>

namespace tf {
namespace {

// A signal handler may post to a semaphore, but may not touch a stop source.
sem_t interruptions;

} // namespace

Interrupt::Interrupt()
{
    sem_init(&interruptions, 0, 0);
    m_watcher = std::thread([this] {
        while (sem_wait(&interruptions) != 0) {
        }
        m_stop.request_stop();
    });
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { sem_post(&interruptions); });
}

Interrupt::~Interrupt()
{
    sem_post(&interruptions);
    m_watcher.join();
}

} // namespace tf
