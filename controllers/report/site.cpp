#include "controllers/report/site.h"

#include "controllers/arena/parallel.h"
#include "controllers/arena/player_logs.h"
#include "controllers/arena/run_saves.h"
#include "controllers/entrants/bot_files.h"
#include "controllers/report/replay_page.h"
#include "controllers/report/site_pages.h"
#include "model/base/text.h"
#include "model/storage/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <mutex>

namespace tf {
namespace {

const QStringList pageFolders{"games", "players", "logs"};

/// What kind of failure it was, with any answer at fault, and no line of the program's log.
QString withoutLog(const QString &cause)
{
    static const QRegularExpression kind(R"(\A[^:;']*('[^']*'(?=:))?)");
    const QString shown = kind.match(cause).captured().trimmed();
    return shown.isEmpty() ? Tr::tr("the program failed") : shown;
}

/// One writing of a site. Any thread may add a game.
class SiteWriter
{
public:
    SiteWriter(const Site &site, const ArenaPlan &plan, const ArenaResult &result)
        : m_site(site), m_plan(plan), m_pages(plan, result)
    {}

    Status write(const QList<Fixture> &fixtures)
    {
        put(SitePages::stylePath, reportStyle());
        put(SitePages::scriptPath, replayScript(*m_plan.setup.game));
        forEachInParallel(int(fixtures.size()), m_plan.jobs,
                          [&](int index) { return addGame(fixtures[index]); });
        for (int player = 0; m_status && player < m_plan.entrants.size(); ++player)
            put(SitePages::playerPath(player), m_pages.playerPage(player, m_games));
        if (m_status && put("index.html", m_pages.indexPage()))
            removeOldPages();
        return m_status;
    }

private:
    bool heed(const Status &step)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_status)
            m_status = step;
        return bool(m_status);
    }

    bool put(const QString &path, const QByteArray &bytes)
    {
        const QFileInfo file(QDir(m_site.folder).filePath(path));
        QDir().mkpath(file.path());
        const bool isSound = heed(writeFile(file.filePath(), bytes));
        const std::scoped_lock lock(m_mutex);
        m_written << path;
        return isSound;
    }

    void prepare(Match &match, const Fixture &fixture) const
    {
        for (int seat = 0; seat < match.seatCount(); ++seat) {
            Seat named = match.setup().seats[seat];
            named.name = m_pages.nameOf(fixture.players[seat]);
            match.setSeat(seat, named);
        }
        for (int entry = 0; !m_site.hasLogs && entry < match.length(); ++entry) {
            if (const QString cause = match.entries()[entry].forfeit; !cause.isEmpty()) {
                [[maybe_unused]] const Status marked = match.markForfeit(entry, withoutLog(cause));
            }
        }
    }

    bool addGame(const Fixture &fixture)
    {
        auto played = loadGameOfRun(m_plan, fixture, m_thisGameAlone);
        if (!played)
            return heed(played.error());
        prepare(played->match, fixture);
        ListedGame game = ListedGame::of(fixture, played->match);
        for (const int player : m_site.hasLogs ? fixture.players : QList<int>()) {
            const auto log = readFile(logPathOf(m_plan, fixture.number, player));
            if (log
                && put(SitePages::logPath(fixture.number, player),
                       m_pages.logPage(fixture.number, player, QString::fromUtf8(*log))))
                game.logged << player;
        }
        const bool isSound =
            put(SitePages::gamePath(fixture.number), m_pages.gamePage(game, played->match));
        const std::scoped_lock lock(m_mutex);
        m_games << game;
        return isSound;
    }

    /// Above all, logs that are no longer to be published.
    void removeOldPages()
    {
        static const QRegularExpression ours(R"(\A[\d-]+\.html\z)");
        QDir root(m_site.folder);
        for (const QString &folder : pageFolders) {
            for (const QString &name :
                 QDir(root.filePath(folder)).entryList(QDir::Files).filter(ours)) {
                const QString path = folder + u'/' + name;
                if (!m_written.contains(path) && !root.remove(path))
                    heed(Error{Tr::tr("cannot remove %1").arg(root.filePath(path))});
            }
            root.rmdir(folder); // Only if it is empty.
        }
    }

    const Site &m_site;
    const ArenaPlan &m_plan;
    const Catalog m_thisGameAlone{{*m_plan.setup.game}};
    SitePages m_pages;

    std::mutex m_mutex; ///< For all below.
    Status m_status;
    QList<ListedGame> m_games;
    QSet<QString> m_written;
};

} // namespace

Status Site::check(const ArenaPlan &plan) const
{
    const QString place = Tr::tr("cannot write the report in %1").arg(folder);
    if (!plan.saveFolder.isEmpty() && isWithin(realPath(plan.saveFolder), realPath(folder)))
        return Error{Tr::tr("the saves and the logs would be published with it; keep them in "
                            "another folder")}
            .at(place);
    const QDir root(folder);
    for (const QString &name : QStringList{"index.html"} + pageFolders) {
        if (root.exists(name) && !root.exists(SitePages::stylePath))
            return Error{Tr::tr("it has %1, which is no part of a report").arg(quoted(name))}.at(
                place);
    }
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        return Error{Tr::tr("it is not a folder that can be written to")}.at(place);
    return {};
}

Status Site::write(const ArenaPlan &plan, const ArenaResult &result,
                   const QList<Fixture> &fixtures) const
{
    return SiteWriter(*this, plan, result).write(fixtures);
}

} // namespace tf
