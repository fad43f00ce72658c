#pragma once

#include "app/python/bindings/conversions.h"

#include <span>

namespace tf::python {

/// A caller's array, borrowed by the buffer protocol so that the module fits any version of NumPy.
template <class Number>
class BorrowedArray
{
public:
    BorrowedArray(const py::buffer &array, qint64 size, const char *typeName)
    {
        constexpr int access = std::is_const_v<Number> ? PyBUF_CONTIG_RO : PyBUF_CONTIG;
        if (PyObject_GetBuffer(array.ptr(), &m_buffer, access | PyBUF_FORMAT) != 0)
            throw py::error_already_set();
        if (hasItsType() && m_buffer.len == Py_ssize_t(size * sizeof(Number)))
            return;
        PyBuffer_Release(&m_buffer);
        throw py::value_error(
            py::str("expected an array of {} numbers of type {}").format(size, typeName));
    }
    ~BorrowedArray() { PyBuffer_Release(&m_buffer); }
    Q_DISABLE_COPY_MOVE(BorrowedArray)

    std::span<Number> numbers() const
    {
        return {static_cast<Number *>(m_buffer.buf), m_buffer.len / sizeof(Number)};
    }
    std::span<Number> zeroed() const
    {
        std::ranges::fill(numbers(), Number{});
        return numbers();
    }

private:
    bool hasItsType() const
    {
        // NumPy calls an integer a long wherever that is its size.
        const std::string format = m_buffer.format;
        return m_buffer.itemsize == sizeof(Number)
               && (format == py::format_descriptor<std::remove_const_t<Number>>::format()
                   || (std::is_integral_v<Number> && format == "l"));
    }

    Py_buffer m_buffer{};
};

} // namespace tf::python
