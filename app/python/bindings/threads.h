#pragma once

#include <pybind11/pybind11.h>

#include <functional>
#include <stop_token>

// A daemon thread may still be in this module while Python exits. Python ends such a thread when it
// next wants the GIL, by a forced unwind that C++ frames do not survive, and the process then
// destroys the statics that a search reads. Everything that can let go of the GIL goes through
// here.

namespace tf::python {

namespace py = pybind11;

/// Makes Python's exit stop the searches, and wait for them.
void stopSearchesAtExit();

using Search = std::function<void(const std::stop_token &)>;

/// Lets other threads run meanwhile. The search must not touch Python.
void runWithoutGil(const Search &search);
/// The same for one that may be long, which Ctrl-C stops.
void runInterruptibly(const Search &search);

py::object callPython(const char *module, const char *function, const py::tuple &arguments,
                      const py::dict &keywords = {});

} // namespace tf::python
