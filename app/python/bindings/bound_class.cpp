#include "app/python/bindings/bound_class.h"

namespace tf::python {

/// pybind11 aborts on making an object of the base that it gives every class. The build gives this
/// module a base of its own, so no other module is touched.
void refuseBareBaseObjects()
{
    auto *base = reinterpret_cast<PyTypeObject *>(py::detail::get_internals().instance_base);
    static const newfunc allocate = base->tp_new;
    base->tp_new = [](PyTypeObject *type, PyObject *arguments, PyObject *keywords) -> PyObject * {
        if (!py::detail::all_type_info(type).empty())
            return allocate(type, arguments, keywords);
        return PyErr_Format(PyExc_TypeError, "cannot create '%s' instances", type->tp_name);
    };
}

} // namespace tf::python
