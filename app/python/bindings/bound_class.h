#pragma once

#include "app/python/bindings/conversions.h"

#include <string>
#include <type_traits>

// pybind11 trusts Python code to make its objects in the usual way. These do not.

namespace tf::python {

/// To be called before any class is bound.
void refuseBareBaseObjects();

/// A class's type_caster must be this. pybind11's own would hand out a null pointer for None, and
/// raw memory for an object whose __init__ has not run.
template <class T>
class InitialisedCaster : public py::detail::type_caster_base<T>
{
public:
    bool load(py::handle source, bool convert)
    {
        if (!PyObject_TypeCheck(source.ptr(), this->typeinfo->type))
            return false;
        auto *instance = reinterpret_cast<py::detail::instance *>(source.ptr());
        if (!instance->get_value_and_holder(this->typeinfo).holder_constructed())
            throw py::type_error(std::string(Py_TYPE(source.ptr())->tp_name)
                                 + ".__init__() has not been called on this object");
        return py::detail::type_caster_base<T>::load(source, convert);
    }
};

template <class T>
py::class_<T> bindClass(py::module_ &module, const char *name, const char *help)
{
    static_assert(std::is_base_of_v<InitialisedCaster<T>, py::detail::make_caster<T>>);
    // With a layout of its own, Python lets no object change __class__ into it or out of it.
    const py::custom_type_setup setApart(
        [](PyHeapTypeObject *type) { type->ht_type.tp_basicsize += sizeof(void *); });
    return {module, name, help, setApart};
}

/// The state is a pair, as `write` makes it and `read` takes it. For _copying.py's sake, it may
/// also be one object of the class, to be copied.
template <class T, class Write, class Read, class Copy>
void addState(py::class_<T> &type, Write write, Read read, Copy copy)
{
    using Pair = std::invoke_result_t<Write, const T &>;
    type.def("_plain_copy", [copy](const T &self) { return copy(self); });
    type.def(py::pickle([write](const T &self) -> py::object { return py::cast(write(self)); },
                        [read, copy](const py::object &state) {
                            if (py::isinstance<T>(state))
                                return copy(state.cast<const T &>());
                            py::detail::make_caster<Pair> pair;
                            if (!pair.load(state, false))
                                throw py::type_error("this is not the state of such an object");
                            return read(py::detail::cast_op<Pair>(pair));
                        }));
}

} // namespace tf::python
