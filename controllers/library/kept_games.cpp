#include "controllers/library/kept_games.h"

#include "controllers/play/journal.h"
#include "controllers/play/screen_holder.h"
#include "model/core/text.h"

namespace tf {
namespace {

/// Older ones are kept too, and come into view as these are finished or discarded.
constexpr int mostListed = 24;

KeptGame summaryOf(const QFileInfo &file, const JournalContents &contents)
{
    const Match &match = contents.match;
    ScreenHolder screen;
    screen.reset(match);
    const Frame frame = match.frameAt(match.cursor(), screen.viewer(match));
    QStringList players;
    const bool isAlone = match.setup().humans().size() == 1;
    for (const Seat &seat : frame.seats) {
        if (!isAlone || !seat.player.isHuman())
            players << (seat.player.isHuman() ? seat.name : seat.player.label());
    }
    const QString list = players.join(", ");
    return {file.filePath(),
            file.lastModified(),
            match.game().id,
            Tr::tr("%1, turn %2").arg(match.game().title).arg(frame.turn),
            isAlone ? Tr::tr("Against %1").arg(list) : list,
            frame,
            contents.warnings.value(0)};
}

KeptGame unreadable(const QFileInfo &file, const Error &error)
{
    return {.path = file.filePath(),
            .lastPlayed = file.lastModified(),
            .title = Tr::tr("Unreadable game"),
            .players = file.fileName(),
            .problem = error.message};
}

} // namespace

QString KeptGame::text() const
{
    const QString summary = title + ". " + players;
    return problem.isEmpty() ? summary : QString("%1. %2: %3").arg(summary, path, problem);
}

void KeptGames::reload()
{
    setRows({});
    m_loader.start([this](const AiThread::Job &job) {
        int listed = 0;
        for (const QFileInfo &file : Journal::listIdle()) {
            const auto contents =
                Journal::read(file.filePath(), m_catalog, [&job] { return job.isCancelled(); });
            const KeptGame game =
                contents ? summaryOf(file, *contents) : unreadable(file, contents.error());
            job.report([this, game] { appendRow(game); });
            if (job.isCancelled() || (contents && ++listed == mostListed))
                return;
        }
    });
}

Status KeptGames::discard(const QString &path)
{
    Status removed = Journal(path).remove();
    reload();
    return removed;
}

} // namespace tf
