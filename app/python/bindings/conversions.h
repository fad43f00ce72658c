#pragma once

#include <pybind11/pybind11.h> // Before Qt, whose `slots` would break Python's headers.
#include <pybind11/stl.h>

#include "model/base/expected.h"
#include "model/base/seed.h"
#include "model/base/spelling.h"

#include <QJsonObject>

#include <algorithm>

namespace pybind11::detail {

template <>
struct type_caster<QString>
{
    PYBIND11_TYPE_CASTER(QString, const_name("str"));

    bool load(handle source, bool)
    {
        if (!PyUnicode_Check(source.ptr()))
            return false;
        Py_ssize_t size = 0;
        const char *bytes = PyUnicode_AsUTF8AndSize(source.ptr(), &size);
        if (!bytes)
            throw error_already_set();
        value = QString::fromUtf8(bytes, size);
        return true;
    }

    static handle cast(const QString &text, return_value_policy, handle)
    {
        // Only a character past 16 bits needs the decoder, which is several times slower.
        if (std::ranges::none_of(text, [](QChar unit) { return unit.isSurrogate(); }))
            return PyUnicode_FromKindAndData(PyUnicode_2BYTE_KIND, text.constData(), text.size());
        return str(text.toStdString()).release();
    }
};

template <>
struct type_caster<QStringList> : list_caster<QStringList, QString>
{
};

} // namespace pybind11::detail

namespace tf::python {

namespace py = pybind11;

/// Raises a refusal as a ValueError.
template <class T>
T valueOf(Expected<T> result)
{
    if (!result)
        throw py::value_error(result.error().message.toStdString());
    return std::move(*result);
}

/// Raises a refusal as an OSError, or as the kind of one that says that this file is not there.
[[noreturn]] void raiseFileError(const Error &error, const QString &missingPath = {});
void warnOf(const Warnings &warnings);

/// Takes what the json module takes, and NumPy's numbers too.
QJsonObject jsonOf(const py::dict &fields);
py::dict dictOf(const QJsonObject &object);
/// Takes a str, bytes or a path.
QString pathOf(const py::object &path);
/// As text, since JSON would round a long one.
py::object seedText(const py::object &seed);
Seed seedOrFresh(const py::object &seed);

} // namespace tf::python
