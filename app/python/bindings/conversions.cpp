#include "app/python/bindings/conversions.h"

#include "app/python/bindings/threads.h"
#include "model/base/json.h"
#include "model/storage/position_file.h"

#include <QFile>

namespace tf::python {
namespace {

/// Writing a huge position out as JSON would take seconds, only for it to be refused.
void checkListsIn(const py::dict &fields, int depth)
{
    for (const auto &[key, value] : fields) {
        if (depth > 0 && PyDict_Check(value.ptr()))
            checkListsIn(py::reinterpret_borrow<py::dict>(value), depth - 1);
        if (PyUnicode_Check(key.ptr()) && PyList_Check(value.ptr())
            && PyList_Size(value.ptr()) > longestListInPosition)
            valueOf<int>(listIsTooLong(key.cast<QString>(), PyList_Size(value.ptr())));
    }
}

} // namespace

void raiseFileError(const Error &error, const QString &missingPath)
{
    const bool isMissing = !missingPath.isEmpty() && !QFile::exists(missingPath);
    PyErr_SetObject(isMissing ? PyExc_FileNotFoundError : PyExc_OSError,
                    py::cast(error.message).ptr());
    throw py::error_already_set();
}

void warnOf(const Warnings &warnings)
{
    for (const QString &warning : warnings)
        callPython("warnings", "warn", py::make_tuple(warning));
}

QJsonObject jsonOf(const py::dict &fields)
{
    const py::cpp_function plain([](const py::object &value) {
        if (!py::hasattr(value, "tolist"))
            throw py::type_error(py::str("{!r} cannot be written as JSON").format(value));
        return value.attr("tolist")();
    });
    constexpr int depthOfLists = 3; // A request's start may wrap another, whose view has them.
    checkListsIn(fields, depthOfLists);
    const py::object text =
        callPython("json", "dumps", py::make_tuple(fields),
                   py::dict(py::arg("default") = plain, py::arg("allow_nan") = false,
                            py::arg("separators") = py::make_tuple(",", ":")));
    valueOf(checkPositionSize(qsizetype(py::len(text))));
    return valueOf(parseJsonObject(QByteArray::fromStdString(text.cast<std::string>())));
}

py::dict dictOf(const QJsonObject &object)
{
    return callPython("json", "loads", py::make_tuple(jsonText(object).toStdString()));
}

QString pathOf(const py::object &path)
{
    const auto bytes = callPython("os", "fsencode", py::make_tuple(path)).cast<std::string>();
    const QString name = QFile::decodeName(QByteArray::fromStdString(bytes));
    if (name.contains(QChar::Null) || QFile::encodeName(name).toStdString() != bytes)
        throw py::value_error(py::str("the name {!r} is not plain text").format(path));
    return name;
}

py::object seedText(const py::object &seed)
{
    return seed.is_none() ? seed : py::str(seed);
}

Seed seedOrFresh(const py::object &seed)
{
    return seed.is_none() ? freshSeed() : valueOf(parseSeed(seedText(seed).cast<QString>()));
}

} // namespace tf::python
