#include "controllers/profile/migration.h"

#include "controllers/profile/library.h"
#include "controllers/profile/progress.h"
#include "controllers/profile/records.h"
#include "model/base/text.h"
#include "model/statistics/score_estimate.h"
#include "model/storage/puzzle_log.h"
#include "model/storage/save_file.h"

#include <QCryptographicHash>
#include <QSettings>

#include <array>

namespace tf {

namespace {

constexpr QLatin1StringView oldLibrary("library.sqlite");
constexpr QLatin1StringView oldLibraryLog("library.sqlite-wal");
constexpr QLatin1StringView oldResults("records.jsonl");
constexpr QLatin1StringView oldTries("puzzles.jsonl");

/// What that release rated results by. These figures must never follow the games' own.
struct ReleasedGame
{
    std::array<int, 10> levelRatings{};
    QHash<QString, int> seats; ///< By preset.
};

std::optional<Stakes> releasedStakes(const LoggedResult &result)
{
    static const QHash<QString, ReleasedGame> games{
        {"evopawness",
         {{400, 610, 830, 1070, 1210, 1480, 1700, 1860, 2040, 2210},
          {{"original", 2}, {"rebalanced", 2}}}},
        {"battleship",
         {{400, 860, 990, 1030, 1060, 1090, 1120, 1140, 1150, 1200},
          {{"original", 2}, {"classic", 2}, {"russian", 2}}}},
        {"betelgeuse",
         {{400, 560, 700, 820, 970, 1100, 1190, 1340, 1520, 1740},
          {{"original", 2}, {"skirmish", 2}, {"galaxy", 4}, {"duel", 2}, {"empire", 4}}}}};
    const auto game = games.constFind(result.contest.game);
    const auto level = parseLevel(result.contest.opponent);
    if (game == games.cend() || !game->seats.contains(result.contest.preset) || !level
        || levelId(*level) != result.contest.opponent)
        return std::nullopt;
    return Stakes{int(*level),
                  game->levelRatings.at(indexOf(*level))
                      + eloOf(0.5, game->seats[result.contest.preset]),
                  double(game->levelRatings.at(indexOf(Level::Casual)))};
}

/// Gives each line and a key for it to `take`, which says whether it made sense.
QStringList migrateLines(const QString &path, const ProfileStore &store,
                         const std::function<bool(const QByteArray &, const QByteArray &)> &take)
{
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return {};
    QHash<QByteArray, int> repeats; // Two lines alike are two games.
    int badLines = 0;
    for (file.open(QIODevice::ReadOnly);
         file.error() == QFile::NoError && !file.atEnd() && store.status();) {
        const QByteArray line = file.readLine().trimmed();
        const QByteArray digest = QCryptographicHash::hash(line, QCryptographicHash::Md5);
        if (!line.isEmpty() && !take(line, digest + QByteArray::number(++repeats[digest])))
            ++badLines;
    }
    if (file.error() != QFile::NoError)
        return {
            Tr::tr("%1 could not be read into your profile: %2.").arg(path, file.errorString())};
    if (badLines > 0)
        return {Tr::tr("%n damaged line(s) of %1 could not be read into your profile.", nullptr,
                       badLines)
                    .arg(path)};
    return {};
}

QStringList migrateResults(const QString &path, ProfileStore &store)
{
    return migrateLines(path, store, [&](const QByteArray &line, const QByteArray &key) {
        const auto result = parseResult(line);
        if (result)
            records::add(store, key, *result, releasedStakes(*result));
        return result.has_value();
    });
}

QStringList migrateTries(const QString &path, ProfileStore &store)
{
    return migrateLines(path, store, [&](const QByteArray &line, const QByteArray &key) {
        const auto attempt = parsePuzzleTry(line);
        if (attempt)
            progress::addPuzzleTry(store, key, *attempt);
        return attempt.has_value();
    });
}

/// Each is a game's id and a digit, such as "evopawness1".
QStringList releasedTutorials()
{
    QSettings settings;
    settings.beginGroup("tutorialDone");
    QStringList done = settings.childKeys();
    done.removeIf([&](const QString &key) { return !settings.value(key).toBool(); });
    return done;
}

/// Takes the games of the old library, where each has a row in `games` and one in `saves`.
class LibraryMigration
{
public:
    LibraryMigration(const Catalog &catalog, const QString &path, const QDateTime &lastChange,
                     ProfileStore &store)
        : m_catalog(catalog), m_old(path), m_lastChange(lastChange), m_store(store)
    {}

    /// Whether everything was sound.
    bool run()
    {
        m_old.checkIntegrity();
        m_old.run("SELECT finished, words, key, save, review FROM games, saves LIMIT 0");
        m_isSound = bool(m_old.status());
        m_old.salvage("games", "finished, game, preset, players, utility, winner, turns",
                      [this](const QVariantList &row) { takeListing(row); });
        m_old.salvage("saves", "key, save, review", [this](const QVariantList &row) {
            if (!m_store.status())
                m_old.fail(m_store.status().error());
            takeSave(row);
        });
        if (!m_old.status())
            m_store.fail(m_old.status().error());
        return m_isSound && m_listings.isEmpty();
    }
    int gamesRead() const { return m_gamesRead; }

private:
    void takeListing(const QVariantList &row)
    {
        m_listings[row[0].toLongLong()] = {
            .finished = QDateTime::fromSecsSinceEpoch(row[1].toLongLong()).toUTC(),
            .game = row[2].toString(),
            .preset = row[3].toString(),
            .players = row[4].toString(),
            .utility = row[5].isNull() ? std::nullopt : std::optional(row[5].toInt()),
            .winner = row[6].toString(),
            .turns = row[7].toInt()};
    }

    void takeSave(const QVariantList &row)
    {
        const QByteArray packedSave = row[2].toByteArray();
        const QByteArray save = library::unpack(packedSave);
        LibraryGame game = m_listings.take(row[0].toLongLong());
        game.key = row[1].toByteArray();
        if (save.isEmpty() || game.key.isEmpty() || !m_catalog.find(game.game)) {
            m_isSound = false;
            // The save says all that its listing did, but for the date.
            const auto match = decodeMatch(save, m_catalog);
            if (!match || !match->outcome())
                return;
            game = library::listingOf(*match, m_lastChange);
        }
        library::add(m_store, game, packedSave);
        ++m_gamesRead;

        const QByteArray review = row[3].toByteArray();
        if (!library::unpack(review).isEmpty())
            m_store.add({tables::reviews(), {{"key", game.key}, {"review", review}}});
        else if (!review.isEmpty())
            m_isSound = false;
    }

    const Catalog &m_catalog;
    Database m_old;
    QDateTime m_lastChange;
    ProfileStore &m_store;
    QHash<qint64, LibraryGame> m_listings; ///< Those whose saves are yet to come, by id.
    bool m_isSound = true;
    int m_gamesRead = 0;
};

/// Merely opening the library itself would move its log's rows into it.
QStringList migrateLibrary(const Catalog &catalog, const QDir &folder, const QDir &scratch,
                           ProfileStore &store)
{
    const QFileInfo original(folder.filePath(oldLibrary));
    if (!original.exists())
        return {};
    bool isWhole = true;
    for (const QLatin1StringView name : {oldLibrary, oldLibraryLog}) {
        const QFileInfo info(folder.filePath(name));
        if (!info.isFile() || !info.isReadable()) {
            isWhole = isWhole && !info.exists();
            continue;
        }
        if (QFile file(info.filePath()); !file.copy(scratch.filePath(name)))
            store.fail(Error{file.errorString()}.at(Tr::tr("cannot copy %1").arg(info.filePath())));
        QFile::setPermissions(scratch.filePath(name), QFile::ReadOwner | QFile::WriteOwner);
    }
    if (!scratch.exists(oldLibrary))
        return {Tr::tr("%1 cannot be opened, so its games are not in your profile.")
                    .arg(original.filePath())};
    LibraryMigration games(catalog, scratch.filePath(oldLibrary), original.lastModified(), store);
    if (games.run() && isWhole)
        return {};
    return {Tr::tr("Your old library, %1, is damaged, and has been left as it was. %n game(s) "
                   "could be read from it into your profile. New games are kept as usual.",
                   nullptr, games.gamesRead())
                .arg(original.filePath())};
}

} // namespace

bool migration::isDue(const QDir &folder)
{
    return folder.exists(oldLibrary) || folder.exists(oldResults) || folder.exists(oldTries)
           || !releasedTutorials().isEmpty();
}

QStringList migration::run(const Catalog &catalog, const QDir &folder, const QDir &scratch,
                           ProfileStore &store)
{
    for (const QString &done : releasedTutorials()) {
        progress::addMilestone(
            store, progress::tutorialMilestone(done.chopped(1), done.back().digitValue() - 1), {});
    }
    QStringList notices = migrateResults(folder.filePath(oldResults), store);
    notices << migrateTries(folder.filePath(oldTries), store);
    return notices << migrateLibrary(catalog, folder, scratch, store);
}

} // namespace tf
