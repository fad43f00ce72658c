#include "controllers/play/document.h"

#include "controllers/library/recent_files.h"
#include "model/storage/save_file.h"

#include <QDateTime>

namespace tf {

Document::Document(GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&controller, &GameController::stateChanged, this, [this] {
        if (m_nextAttempt.hasExpired())
            autosave();
        emit changed();
    });
}

Document::~Document()
{
    leave();
}

void Document::start(Match match, const QString &path)
{
    leave();
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty()) {
        m_asOpened = {match.revision(), match.isAssisted()};
        Journal::removeCopiesOf(absolute, match);
        m_controller.distrustPrograms();
        addRecentFile(absolute);
    }
    open(std::move(match), {absolute, true});
}

void Document::startTutorial(const Game &game)
{
    leave();
    const Tutorial tutorial = game.coach->tutorial();
    Match match(Setup::withDefaultSeats(game, *game.schema.resolve(tutorial.preset, tutorial.rules),
                                        tutorial.seed, {Level::Novice}));
    m_savedRevision = match.revision();
    m_controller.start(std::move(match), tutorial.steps);
}

Status Document::resume(const QString &journalPath, const Catalog &catalog)
{
    auto journal = std::make_unique<Journal>(journalPath);
    if (Status claimed = journal->claim(); !claimed)
        return claimed;
    auto contents = Journal::read(journalPath, catalog);
    if (!contents)
        return contents.error().at(tr("cannot open %1").arg(journalPath));
    leave();
    m_journal = std::move(journal);
    m_controller.distrustPrograms();
    open(std::move(contents->match), contents->origin);
    return {};
}

void Document::close()
{
    leave();
    m_controller.close();
}

Status Document::saveAs(const QString &path)
{
    const Match *match = m_controller.match();
    if (!match)
        return Error{tr("no game is open")};
    Status saved = saveMatch(*match, path);
    if (saved) {
        m_path = QFileInfo(path).absoluteFilePath();
        m_savedRevision = match->revision();
        addRecentFile(m_path);
        autosave();
        emit changed();
    }
    return saved;
}

Status Document::branchAt(int cursor)
{
    if (cursor < m_controller.match()->cursor() && isWorthKeeping()) {
        m_controller.markAssisted(); // Both lines, as the new one can scout for the old.
        if (!secureLine())
            return Error{tr(
                "the later actions would be lost, as autosaving has failed; save the game first")};
        m_journal.reset();
    }
    m_controller.seek(cursor);
    m_controller.setPaused(false);
    return {};
}

QString Document::suggestedPath() const
{
    if (!m_path.isEmpty() || !m_controller.match())
        return m_path;
    const QString now = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm");
    return QString("%1-%2.%3").arg(m_controller.match()->game().id, now, saveSuffix);
}

bool Document::isModified() const
{
    return m_controller.match() && m_controller.match()->revision() != m_savedRevision;
}

bool Document::hasUnsavedPlay()
{
    return !secureLine() || (isModified() && !m_path.isEmpty());
}

void Document::open(Match match, const Journal::Origin &origin)
{
    m_path = origin.path;
    m_savedRevision = origin.isSaved ? std::optional(match.revision()) : std::nullopt;
    m_controller.start(std::move(match));
}

void Document::leave()
{
    const Match *match = m_controller.match();
    const bool isAsOpened =
        match && std::pair(match->revision(), match->isAssisted()) == m_asOpened && !isModified();
    if (m_journal && (!isWorthKeeping() || isAsOpened)) {
        [[maybe_unused]] const Status removed = m_journal->remove();
    }
    m_journal.reset();
    m_path.clear();
    m_asOpened.reset();
    m_isAutosaveFailing = false;
    m_nextAttempt = {};
}

void Document::autosave()
{
    if (!m_controller.match() || (!m_journal && !isWorthKeeping()))
        return;
    const Match &match = *m_controller.match();
    if (!m_journal)
        m_journal = std::make_unique<Journal>(Journal::newPath(match.game()));
    const Status kept = m_journal->follow(match, {m_path, !isModified()});
    // An attempt after a failure writes the whole game, so it is not made for every action.
    m_nextAttempt = kept ? QDeadlineTimer() : QDeadlineTimer(std::chrono::seconds(5));
    if (!std::exchange(m_isAutosaveFailing, !kept) && !kept)
        emit autosaveFailed(kept.error().at(tr("this game is not being autosaved")).message);
}

bool Document::secureLine()
{
    autosave();
    return !isModified() || !isWorthKeeping() || !m_isAutosaveFailing;
}

bool Document::isWorthKeeping() const
{
    const Match *match = m_controller.match();
    return match && m_controller.script().isEmpty() && match->length() > 0 && !match->outcome();
}

} // namespace tf
