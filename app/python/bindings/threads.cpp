#include "app/python/bindings/threads.h"

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

namespace tf::python {
namespace {

std::atomic<int> searchCount = 0;
std::stop_source exitStop;

/// Takes a plain call of Python's C API, from which only the forced unwind can throw. The thread
/// then waits for the process to end, as Python itself has it do from 3.14 on.
template <class Call>
auto parkingAtExit(Call call)
{
    try {
        return call();
    } catch (...) {
        while (true)
            std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

/// The work must not throw.
template <class Work>
void whileOthersRun(Work work)
{
    PyThreadState *state = PyEval_SaveThread();
    work();
    parkingAtExit([state] { PyEval_RestoreThread(state); });
}

/// Counts a search from now, while the GIL is held, until it has run.
std::packaged_task<void()> countedTask(const Search &search, std::stop_source stop)
{
    std::packaged_task<void()> task([&search, stop = std::move(stop)]() mutable {
        const auto uncount = [](std::atomic<int> *count) { --*count; };
        const std::unique_ptr<std::atomic<int>, decltype(uncount)> counted(&searchCount, uncount);
        const std::stop_callback passOn(exitStop.get_token(), [&] { stop.request_stop(); });
        search(stop.get_token());
    });
    ++searchCount;
    return task;
}

py::object checked(PyObject *result)
{
    if (!result)
        throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

} // namespace

void stopSearchesAtExit()
{
    Py_AtExit([] {
        exitStop.request_stop();
        while (searchCount > 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
    // A forked child has none of its parent's threads to wait for.
    if (const py::module_ os = py::module_::import("os"); py::hasattr(os, "register_at_fork"))
        os.attr("register_at_fork")(py::arg("after_in_child") =
                                        py::cpp_function([] { searchCount = 0; }));
}

void runWithoutGil(const Search &search)
{
    auto task = countedTask(search, {});
    whileOthersRun([&] { task(); });
    task.get_future().get();
}

void runInterruptibly(const Search &search)
{
    // Python hears a signal only on this thread, so the search goes to another.
    std::stop_source stop;
    auto task = countedTask(search, stop);
    std::future<void> result = task.get_future();
    std::jthread worker;
    try {
        worker = std::jthread(std::move(task));
    } catch (...) {
        --searchCount;
        throw;
    }
    for (auto state = std::future_status::timeout; state != std::future_status::ready;) {
        whileOthersRun([&] { state = result.wait_for(std::chrono::milliseconds(100)); });
        if (PyErr_CheckSignals() != 0) {
            stop.request_stop();
            throw py::error_already_set();
        }
    }
    result.get();
}

py::object callPython(const char *module, const char *function, const py::tuple &arguments,
                      const py::dict &keywords)
{
    const py::object callee =
        checked(parkingAtExit([&] { return PyImport_ImportModule(module); })).attr(function);
    return checked(parkingAtExit(
        [&] { return PyObject_Call(callee.ptr(), arguments.ptr(), keywords.ptr()); }));
}

} // namespace tf::python
