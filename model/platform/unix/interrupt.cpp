#include "model/platform/interrupt.h"

#include "model/platform/unix/pipe.h"

#include <csignal>
#include <thread>
#include <unistd.h>
#include <utility>

namespace tf {
namespace {

/// A signal handler may write to a pipe, but may not touch a stop source. The handlers stay to the
/// program's end, and so must the pipe.
Pipe *interruptions = nullptr;

void noteInterruption(int = 0)
{
    [[maybe_unused]] const ssize_t written = write(interruptions->writeEnd, "!", 1);
}

} // namespace

struct Interrupt::Watcher
{
    std::thread thread;
};

Interrupt::Interrupt() : m_watcher(std::make_unique<Watcher>())
{
    delete std::exchange(interruptions, new Pipe);
    if (!interruptions->open())
        return;
    m_watcher->thread = std::thread([this] {
        for (char byte = 0; read(interruptions->readEnd, &byte, 1) != 1;) {
        }
        m_stop.request_stop();
    });
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, noteInterruption);
}

Interrupt::~Interrupt()
{
    if (!m_watcher->thread.joinable())
        return;
    noteInterruption();
    m_watcher->thread.join();
}

} // namespace tf
