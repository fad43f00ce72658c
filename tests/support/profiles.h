#pragma once

#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "controllers/profile/profile_files.h"
#include "controllers/profile/records.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "tests/support/matches.h"

#include <QSettings>

namespace tf::test {

inline constexpr std::chrono::seconds ampleTime(60);

inline QString dataPath(const QString &name)
{
    return dataFolder({}).filePath(name);
}

inline void forgetProfile()
{
    dataFolder({}).removeRecursively();
    QSettings().clear();
}

/// Copies in the data folder that release 0.2 wrote, with three games still in its library's log.
inline void copyReleasedFiles(const QDir &folder)
{
    folder.mkpath(".");
    for (const QFileInfo &file : QDir(TEST_DATA "/profile/v0.2").entryInfoList(QDir::Files))
        VERIFY_OK(writeFile(folder.filePath(file.fileName()), *readFile(file.filePath())));
}

/// The same with its settings, in place of all else.
inline void installReleasedHome()
{
    forgetProfile();
    copyReleasedFiles(dataFolder({}));
    const QSettings released(TEST_DATA "/profile/v0.2.conf", QSettings::IniFormat);
    for (const QString &key : released.allKeys())
        QSettings().setValue(key, released.value(key));
}

/// What `ask(store, arguments...)` finds on the disk. Aborts if the profile cannot be read.
template <class Ask, class... Arguments>
auto stored(Ask ask, const Arguments &...arguments)
{
    std::optional<std::invoke_result_t<Ask, ProfileStore &, const Arguments &...>> answer;
    const Status status = ProfileFiles(catalog(), {ampleTime}).read([&](ProfileStore &store) {
        answer = ask(store, arguments...);
    });
    if (!status)
        qFatal("%s", qPrintable(status.error().message));
    return *answer;
}

/// The profile, once it has stored all that it was given.
inline Profile &settled(Profile &profile)
{
    if (!profile.waitUntilStored(ampleTime))
        qFatal("the profile has stored nothing");
    return profile;
}

inline QList<QStringList> recordOf(Profile &profile)
{
    settled(profile);
    return stored(records::table, catalog());
}

/// Every row of the store, the ratings included.
inline QByteArrayList everyRow(ProfileStore &store)
{
    QByteArrayList lines;
    for (const ProfileTable *table : tables::verified())
        store.select(*table, "ORDER BY key", {},
                     [&](const ProfileRow &row) { lines << row.line(); });
    return lines;
}

inline void overwrite(const QString &path, qint64 offset, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset));
    QCOMPARE(file.write(bytes), bytes.size());
}

inline void runSql(const QString &path, const QString &statement)
{
    Database database(path);
    database.run(statement);
    VERIFY_OK(database.status());
}

} // namespace tf::test
