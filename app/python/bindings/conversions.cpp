#include "app/python/bindings/conversions.h"

#include "model/base/json.h"

#include <QFile>

namespace tf::python {

void raiseFileError(const Error &error, const QString &missingPath)
{
    const bool isMissing = !missingPath.isEmpty() && !QFile::exists(missingPath);
    PyErr_SetObject(isMissing ? PyExc_FileNotFoundError : PyExc_OSError,
                    py::cast(error.message).ptr());
    throw py::error_already_set();
}

void warnOf(const Warnings &warnings)
{
    for (const QString &warning : warnings) {
        if (PyErr_WarnEx(PyExc_UserWarning, qUtf8Printable(warning), 1) != 0)
            throw py::error_already_set();
    }
}

QJsonObject jsonOf(const py::dict &fields)
{
    const py::cpp_function plain([](const py::object &value) {
        if (!py::hasattr(value, "tolist"))
            throw py::type_error(py::str("{!r} cannot be written as JSON").format(value));
        return value.attr("tolist")();
    });
    const py::object text = py::module_::import("json").attr("dumps")(
        fields, py::arg("default") = plain, py::arg("allow_nan") = false);
    return valueOf(parseJsonObject(QByteArray::fromStdString(text.cast<std::string>())));
}

py::dict dictOf(const QJsonObject &object)
{
    return py::module_::import("json").attr("loads")(py::str(jsonText(object).toStdString()));
}

QString pathOf(const py::object &path)
{
    const auto bytes = py::module_::import("os").attr("fsencode")(path).cast<std::string>();
    const QString name = QFile::decodeName(QByteArray::fromStdString(bytes));
    if (name.contains(QChar::Null) || QFile::encodeName(name).toStdString() != bytes)
        throw py::value_error(py::str("the name {!r} is not plain text").format(path));
    return name;
}

py::object seedText(const py::object &seed)
{
    return seed.is_none() ? seed : py::str(seed);
}

} // namespace tf::python
