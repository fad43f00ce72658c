#include "controllers/session/kept_games.h"

#include "controllers/network/guest/ticket.h"
#include "controllers/protocol/message_reader.h"
#include "controllers/screen/screen_holder.h"
#include "controllers/session/session.h"
#include "model/base/text.h"
#include "model/match/attempt.h"
#include "model/storage/journal.h"

namespace tf {
namespace {

/// Older ones are kept too, and come into view as these are finished or discarded.
constexpr int mostListed = 24;

KeptGame summaryOf(const QFileInfo &file, const JournalContents &contents)
{
    const Match &match = contents.match;
    // A hosted game's lone human may be a guest.
    const bool isHosted = Session::keeps(file.filePath());
    const Frame frame = match.frameAt(
        match.cursor(), isHosted ? Viewer::bystander() : ScreenHolder::firstViewerOf(match));
    QStringList players;
    const bool isAlone = match.setup().humans().size() == 1;
    for (const Seat &seat : frame.seats) {
        if (!isAlone || !seat.player.isHuman())
            players << (seat.player.isHuman() || contents.origin.mission
                            ? seat.name
                            : match.game().cast.labelOf(seat.player));
    }
    QString list = players.join(", ");
    if (isHosted)
        list = Tr::tr("Hosted: %1").arg(list);
    else if (!contents.origin.mission && !contents.origin.objective.isEmpty())
        list = Tr::tr("Puzzle");
    else if (isAlone)
        list = Tr::tr("Against %1").arg(list);
    return {file.filePath(),
            file.lastModified(),
            match.game().id,
            Tr::tr("%1, turn %2")
                .arg(contents.origin.mission ? contents.origin.mission->title : match.game().title,
                     QString::number(frame.turn)),
            list,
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

KeptGame summaryOfTicket(const QFileInfo &file, const Catalog &catalog)
{
    const auto ticket = Ticket::load(file.filePath());
    const auto kept =
        ticket ? MessageReader(catalog).readUpdate(ticket->cachedPosition) : ticket.error();
    if (!kept || !kept->setup || !kept->frame)
        return unreadable(file, kept ? Error{Tr::tr("it holds no position")} : kept.error());
    const Game &game = *kept->setup->game;
    QStringList names;
    for (const Seat &seat : kept->setup->seats)
        names << seat.name;
    return {file.filePath(),
            file.lastModified(),
            game.id,
            Tr::tr("%1, turn %2").arg(game.title).arg(kept->frame->turn),
            Tr::tr("Joined: %1").arg(names.join(", ")),
            *kept->frame};
}

} // namespace

QString KeptGame::text() const
{
    const QString summary = title + ". " + players;
    return problem.isEmpty() ? summary : QString("%1. %2: %3").arg(summary, path, problem);
}

void KeptGames::reload()
{
    QFileInfoList files = Journal::listIdle() + Ticket::list();
    std::ranges::sort(files, std::greater(),
                      [](const QFileInfo &file) { return file.lastModified(); });
    setReading(!files.isEmpty());
    setRows({});
    m_loader.start([this, files](const AiThread::Job &job) {
        int listed = 0;
        for (const QFileInfo &file : files) {
            const KeptGame game = Ticket::isOne(file.filePath()) ? summaryOfTicket(file, m_catalog)
                                                                 : readJournal(file, job);
            job.report([this, game] {
                if (QFile::exists(game.path))
                    appendRow(game);
            });
            if (job.isCancelled() || (game.isReadable() && ++listed == mostListed))
                break;
        }
        job.report([this] { setReading(false); });
    });
}

void KeptGames::setReading(bool isReading)
{
    if (std::exchange(m_isReading, isReading) != isReading)
        emit readingChanged();
}

void KeptGames::forget(const QString &path)
{
    QList<KeptGame> others = rows();
    others.removeIf([&](const KeptGame &game) { return game.path == path; });
    setRows(others);
}

KeptGame KeptGames::readJournal(const QFileInfo &file, const AiThread::Job &job)
{
    const QString path = file.filePath();
    auto read = Journal::read(path, m_catalog, [&job] { return job.isCancelled(); });
    if (!read)
        return unreadable(file, read.error());
    const auto contents = std::make_shared<const JournalContents>(std::move(*read));
    const auto &[match, origin, warnings] = *contents;
    const bool hasEnded =
        origin.mission ? judgeAttempt(*origin.mission, match).verdict.state != Verdict::State::Open
                       : match.outcome() && match.lastEntry() && origin.objective.isEmpty();
    if (hasEnded && warnings.isEmpty() && !Session::keeps(path) && m_onFinished)
        job.report([this, path, contents] { m_onFinished(path, *contents); });
    return summaryOf(file, *contents);
}

Status KeptGames::mayDiscard(const QString &path) const
{
    // Its campaign would otherwise offer it afresh.
    if (const auto kept = Journal::read(path, m_catalog);
        kept && kept->warnings.isEmpty() && kept->origin.mission && kept->origin.mission->isFinal)
        return Error{Tr::tr("this battle allows only one attempt; to give it up, resign")};
    return {};
}

Status KeptGames::discard(const QString &path)
{
    if (Status allowed = mayDiscard(path); !allowed)
        return allowed;
    Status removed = Ticket::isOne(path) ? Status() : Journal(path).remove();
    if (removed)
        removed = Session::discard(path);
    reload();
    return removed;
}

} // namespace tf
