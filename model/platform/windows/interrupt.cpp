#include "model/platform/interrupt.h"

#include <mutex>
#include <qt_windows.h>

namespace tf {
namespace {

std::mutex interruptMutex;
std::stop_source interruptible{std::nostopstate};

/// Windows calls this on a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event)
{
    {
        const std::scoped_lock lock(interruptMutex);
        interruptible.request_stop();
    }
    // When the console is closed, the program lives only until this returns, or for five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

struct Interrupt::Watcher
{
};

Interrupt::Interrupt()
{
    const std::scoped_lock lock(interruptMutex);
    interruptible = m_stop;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

Interrupt::~Interrupt()
{
    const std::scoped_lock lock(interruptMutex);
    interruptible.request_stop();
}

} // namespace tf
