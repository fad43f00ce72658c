#include "controllers/profile/profile_text.h"

#include "model/base/json.h"
#include "model/storage/files.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace tf {

namespace {

constexpr QLatin1StringView profileFormat("threefronts-profile");
constexpr qint64 longestProfileLine = 64 << 20;

struct TextHeading
{
    qint64 version = 0;
    qint64 rows = 0; ///< At least so many follow.
};

Expected<TextHeading> parseTextHeading(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    if (!object || object->value("format") != profileFormat)
        return Error{Tr::tr("it is not a Three Fronts profile")};
    JsonFields fields(*object);
    TextHeading heading{fields.integer("version", 1, ProfileColumn::largest)};
    if (heading.version == tables::version)
        heading.rows = fields.integer("rows", 0, ProfileColumn::largest);
    return fields.status() ? Expected(heading) : fields.status().error();
}

QByteArray textHeadingOf(ProfileStore &store)
{
    qint64 rows = 0;
    for (const ProfileTable *table : tables::earned())
        rows += store.count(*table);
    return jsonText(
               QJsonObject{{"format", profileFormat}, {"version", tables::version}, {"rows", rows}})
           + '\n';
}

} // namespace

TextReport readProfileText(QIODevice &text, const ProfileStore::Reader &read,
                           const std::stop_token &stop)
{
    QTextStream stream(&text);
    qint64 number = 0;
    const auto nextLine = [&] {
        QByteArray line;
        for (; line.isEmpty() && !stream.atEnd(); ++number)
            line = stream.readLine(longestProfileLine).toUtf8().trimmed();
        return line;
    };
    const auto heading = parseTextHeading(nextLine());
    if (heading && heading->version > tables::version)
        return {Error{Tr::tr("it is from a newer version of Three Fronts")}, true};

    Status status = heading ? Status() : heading.error();
    qint64 rows = 0;
    for (QByteArray line = nextLine(); !line.isEmpty() && !stop.stop_requested();
         line = nextLine(), ++rows) {
        if (const auto row = ProfileRow::parse(line))
            read(*row);
        else if (status)
            status = row.error().at(Tr::tr("line %1").arg(number));
    }
    if (status && rows < heading->rows)
        status = Error{Tr::tr("it is cut short, after %1 of %2 rows").arg(rows).arg(heading->rows)};
    return {status};
}

BackupMark writeProfileText(ProfileStore &store, const QString &path)
{
    BackupMark mark;
    QSaveFile file(path);
    const auto require = [&](const Status &status) {
        if (!status)
            store.fail(status.error().at(path));
    };
    const auto write = [&](const QByteArray &line) {
        require(store.status() ? writeAll(file, line) : Status());
        mark.advance(line);
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        require(Error{file.errorString()});
    write(textHeadingOf(store));
    for (const ProfileTable *table : tables::earned())
        store.select(*table, "ORDER BY id", {}, [&](const ProfileRow &row) { write(row.line()); });
    if (store.status() && !file.commit())
        require(Error{file.errorString()});
    return mark;
}

void ProfileMerger::take(const ProfileRow &row)
{
    const QByteArray key = row.key().toByteArray();
    if (&row.table() != &tables::deletions()) {
        if (m_store.add(row))
            m_added[row.table().name] << key;
        return;
    }
    // A result or a try is never deleted.
    for (const ProfileTable *table : {&tables::games(), &tables::reviews()}) {
        if (table->name == row["from"].toString() && m_added[table->name].remove(key))
            m_store.remove(*table, key);
    }
}

} // namespace tf
