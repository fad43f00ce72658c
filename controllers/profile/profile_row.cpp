#include "controllers/profile/profile_row.h"

#include "model/base/json.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

namespace tf {

namespace {

/// Without what SQLite's conversions would change: byte order marks, and what is no character.
QString storableText(QString text)
{
    for (const char16_t unstorable : {u'\xfeff', u'\xfffe', u'\xffff'})
        text.replace(QChar(unstorable), QChar::ReplacementCharacter);
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

QVariant fitted(const ProfileColumn &column, const QVariant &value)
{
    switch (column.type) {
    case ProfileColumn::Text:
        return value.toString().isEmpty() ? QString("") : storableText(value.toString());
    case ProfileColumn::Bytes:
        return value.toByteArray();
    case ProfileColumn::Real:
        // Adding 0 turns -0, which SQLite does not keep, into 0.
        return qBound(double(column.minimum), value.toDouble(), double(column.maximum)) + 0.0;
    case ProfileColumn::Integer:
        break;
    }
    if (column.mayBeNull && value.isNull())
        return {};
    return std::clamp(value.toLongLong(), column.minimum, column.maximum);
}

QVariant readColumn(const ProfileColumn &column, const QJsonObject &object, JsonFields &fields)
{
    switch (column.type) {
    case ProfileColumn::Text:
        return fields.text(column.name);
    case ProfileColumn::Bytes: {
        const auto bytes = QByteArray::fromBase64Encoding(fields.text(column.name).toLatin1(),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes || bytes.decoded.isEmpty())
            fields.fail(Tr::tr("%1: expected Base64").arg(column.name));
        return *bytes;
    }
    case ProfileColumn::Real:
        if (!object.value(column.name).isDouble())
            fields.fail(Tr::tr("%1: expected a number").arg(column.name));
        return object.value(column.name).toDouble();
    case ProfileColumn::Integer:
        break;
    }
    if (column.mayBeNull && !fields.has(column.name))
        return {};
    return fields.integer(column.name, column.minimum, column.maximum);
}

} // namespace

ProfileRow::ProfileRow(const ProfileTable &table, const QVariantList &values) : m_table(&table)
{
    m_values.reserve(table.columns.size());
    for (const ProfileColumn &column : table.columns)
        m_values << fitted(column, values.value(m_values.size()));
}

ProfileRow::ProfileRow(const ProfileTable &table, Fields fields) : ProfileRow(table, QVariantList())
{
    for (const auto &[name, value] : fields) {
        const qsizetype place = placeOf(name);
        m_values[place] = fitted(table.columns.at(place), value);
    }
}

std::optional<ProfileRow> ProfileRow::checked(const ProfileTable &table, const QVariantList &values)
{
    const ProfileRow row(table, values);
    return row.checksum() == values.last().toLongLong() ? std::optional(row) : std::nullopt;
}

Expected<ProfileRow> ProfileRow::parse(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    if (!object)
        return Error{Tr::tr("it is not a whole JSON object")};
    JsonFields fields(*object);
    const QString name = fields.text("table");
    const QList<const ProfileTable *> known = tables::earned() << &tables::deletions();
    const auto table = std::ranges::find(known, name, &ProfileTable::name);
    if (table == known.end())
        return Error{Tr::tr("there is no table %1").arg(quoted(name))};

    QVariantList values;
    for (const ProfileColumn &column : (*table)->columns)
        values << readColumn(column, *object, fields);
    const ProfileRow row(**table, values);
    if (fields.has("checksum")
        && fields.integer("checksum", 0, ProfileColumn::largest) != row.checksum())
        fields.fail(Tr::tr("it does not match its checksum, so it has been changed or damaged"));
    return fields.status() ? Expected(row) : fields.status().error();
}

qint64 ProfileRow::checksum() const
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QVariant &value : m_values) {
        const QByteArray bytes = value.toByteArray();
        hash.addData(QByteArray::number(bytes.size()).append(':'));
        hash.addData(bytes);
    }
    return qint64(qFromBigEndian<quint64>(hash.resultView().data()) >> 16);
}

QByteArray ProfileRow::line() const
{
    QJsonObject object{{"table", m_table->name}, {"checksum", checksum()}};
    for (qsizetype place = 0; const ProfileColumn &column : m_table->columns) {
        const QVariant &value = m_values[place++];
        object[column.name] = column.type == ProfileColumn::Bytes
                                  ? QJsonValue(QString::fromLatin1(value.toByteArray().toBase64()))
                                  : QJsonValue::fromVariant(value);
    }
    return jsonText(object) + '\n';
}

qsizetype ProfileRow::placeOf(const char *column) const
{
    const QLatin1StringView name(column);
    const auto isIt = [name](const ProfileColumn &each) { return each.name == name; };
    return std::ranges::find_if(m_table->columns, isIt) - m_table->columns.begin();
}

} // namespace tf
