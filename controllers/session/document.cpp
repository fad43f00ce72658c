#include "controllers/session/document.h"

#include "controllers/report/replay_page.h"
#include "controllers/screen/screen.h"
#include "controllers/settings/recent_files.h"
#include "controllers/table/autosave.h"
#include "model/match/attempt.h"
#include "model/storage/files.h"
#include "model/storage/puzzle_file.h"
#include "model/storage/save_file.h"

#include <QDateTime>

namespace tf {

namespace {

/// The objective that an autosave names, if its match really is that one.
std::optional<Objective> objectiveOf(const Match &match, const QString &id)
{
    for (const Puzzle &puzzle : id.isEmpty() ? QList<Puzzle>() : shippedPuzzles(match.game())) {
        Objective objective = Objective::ofPuzzle(puzzle);
        if (objective.id() == id
            && Match(Setup::forObjective(objective)).startAt(0) == match.startAt(0))
            return objective;
    }
    return std::nullopt;
}

} // namespace

Document::Document(Screen &screen, QObject *parent)
    : QObject(parent), m_screen(screen), m_table(screen.table()),
      m_autosave(std::make_unique<Autosave>(
          m_table, [this] { return Origin{m_path, !isModified(), m_digest, {}, m_isNetworkGame}; }))
{
    connect(m_autosave.get(), &Autosave::problemChanged, this, &Document::autosaveProblemChanged);
    connect(&m_table, &Table::aboutToReopen, this, [this] { m_isNetworkGame = false; });
    for (const auto change : {&Host::waiting, &Host::closed})
        connect(&m_table.host(), change, this, &Document::announceFile);
}

Document::~Document()
{
    putAway();
}

void Document::start(Match &&match, const QString &path)
{
    leave();
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty())
        Journal::removeCopiesOf(absolute, match);
    // A file can be opened again and again, each time with the time that it had.
    if (match.setup().clock && match.setup().canBeRated() && match.length() > 0 && match.toMove())
        match.markAssisted();
    if (!path.isEmpty()) {
        m_asOpened = {match.revision(), match.isAssisted()};
        addRecentFile(absolute);
    }
    open(std::move(match), {absolute, true, digestOf(absolute)}, {});
}

void Document::start(const Objective &objective)
{
    leave();
    open(Match(Setup::forObjective(objective)), {.isSaved = true}, objective);
}

Status Document::retry()
{
    if (mission()->isFinal)
        return Error{tr("this battle allows only one attempt")};
    const Objective objective = *m_table.judge().objective();
    m_autosave->release(false);
    start(objective);
    return {};
}

void Document::receive(Match &&match)
{
    open(std::move(match), {.isNetworkGame = true}, {});
    emit recovered();
}

Expected<Warnings> Document::resume(const QString &journalPath, const Catalog &catalog)
{
    auto journal = std::make_unique<Journal>(journalPath);
    if (journal->isOpenElsewhere())
        return Error{tr("that game is open in another window")};
    auto contents = Journal::read(journalPath, catalog);
    if (!contents)
        return contents.error().at(tr("cannot open %1").arg(journalPath));
    auto &[match, origin, warnings] = *contents;
    leave();
    if (warnings.isEmpty()) {
        m_autosave->adopt(std::move(journal));
    } else {
        m_asOpened = {match.revision(), match.isAssisted()};
        warnings << tr("the autosave is kept as it was, in %1").arg(journalPath);
    }
    m_table.programs().distrustAll();
    const auto objective = origin.mission ? Objective::ofMission(*origin.mission)
                                          : objectiveOf(match, origin.objective);
    open(std::move(match), origin, objective);
    emit recovered();
    return warnings;
}

void Document::putAway()
{
    if (m_autosave->journal() && m_autosave->isNeeded() && match()->setup().clock)
        m_autosave->write();
    const bool isAsOpened =
        match() && std::pair(match()->revision(), match()->isAssisted()) == m_asOpened;
    m_autosave->release(!isAsOpened);
    m_path.clear();
    m_digest.clear();
    m_isNetworkGame = false;
    m_savedRevision.reset();
    m_asOpened.reset();
}

void Document::close()
{
    leave();
    m_table.host().close();
}

Status Document::saveAs(const QString &path)
{
    if (!match())
        return Error{tr("no game is open")};
    if (m_table.isShared())
        return Error{tr("a network game can be saved once it is over")};
    m_table.clocks().follow();
    Status saved = saveMatch(*match(), path);
    if (saved) {
        m_path = QFileInfo(path).absoluteFilePath();
        m_digest = digestOf(m_path);
        m_savedRevision = match()->revision();
        if (m_asOpened && m_asOpened->first != m_savedRevision)
            m_asOpened.reset();
        addRecentFile(m_path);
        m_autosave->write();
        announceFile();
    }
    return saved;
}

Status Document::canExportPage() const
{
    if (!match())
        return Error{tr("no game is open")};
    if (m_table.isShared())
        return Error{tr("a network game can be exported once it is over")};
    if (match()->hasSecrets() && match()->toMove())
        return Error{tr("a game with secrets can be exported once it is over")};
    return {};
}

Status Document::exportPage(const QString &path) const
{
    const Status possible = canExportPage();
    return possible ? writeFile(path, standaloneReplay(*match())) : possible;
}

Status Document::branch()
{
    if (mission() && mission()->isFinal)
        return Error{tr("nothing is taken back in this battle")};
    const int cursor = m_screen.shownCursor();
    if (cursor < match()->cursor() && match()->toMove() && m_autosave->isNeeded() && !mission()) {
        m_table.host().markAssisted(); // Both lines, as the new one can scout for the old.
        if (!secureLine())
            return Error{tr(
                "the later actions would be lost, as autosaving has failed; save the game first")};
        m_autosave->setAside();
    }
    m_table.seek(cursor);
    m_table.setPaused(false);
    return {};
}

bool Document::hasObjective() const
{
    return match() && m_table.judge().objective();
}

const Mission *Document::mission() const
{
    return match() ? m_table.judge().mission() : nullptr;
}

bool Document::isAttempting(const Mission &wanted) const
{
    return mission() && !m_table.judge().hasEndedPlay() && mission()->id == wanted.id
           && isAttemptAt(wanted, *match());
}

bool Document::isNetworkGame() const
{
    return m_isNetworkGame || m_table.party();
}

const Start *Document::firstPosition() const
{
    return match() && match()->setup().start ? &*match()->setup().start : nullptr;
}

QString Document::suggestedPath() const
{
    if (!m_path.isEmpty() || !match())
        return m_path;
    const QString now = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm");
    return QString("%1-%2.%3").arg(match()->game().id, now, saveSuffix);
}

bool Document::isModified() const
{
    return match() && !m_table.isShared() && match()->revision() != m_savedRevision;
}

bool Document::isAutosaved() const
{
    return m_autosave->isNeeded() && m_autosave->problem().isEmpty();
}

bool Document::hasFileChanged() const
{
    const QString now = digestOf(m_path);
    return !now.isEmpty() && now != m_digest;
}

bool Document::hasUnsavedPlay()
{
    return !secureLine() || (isModified() && !m_path.isEmpty());
}

void Document::open(Match &&match, const Origin &origin, const std::optional<Objective> &objective)
{
    m_path = origin.path;
    m_digest = origin.digest;
    m_isNetworkGame = origin.isNetworkGame;
    m_savedRevision = origin.isSaved ? std::optional(match.revision()) : std::nullopt;
    m_table.start(std::move(match), objective);
}

void Document::leave()
{
    putAway();
    emit left();
}

void Document::announceFile()
{
    const std::pair now(m_path, isModified());
    if (std::exchange(m_announced, now) != now)
        emit fileChanged();
}

bool Document::secureLine()
{
    m_autosave->write();
    return !isModified() || !m_autosave->isNeeded() || m_autosave->problem().isEmpty();
}

const Match *Document::match() const
{
    return m_table.match();
}

} // namespace tf
