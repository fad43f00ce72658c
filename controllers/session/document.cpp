#include "controllers/session/document.h"

#include "controllers/session/autosave.h"
#include "controllers/settings/recent_files.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"

#include <QDateTime>

namespace tf {

Document::Document(LocalGame &game, QObject *parent)
    : QObject(parent), m_game(game), m_autosave(std::make_unique<Autosave>(game, [this] {
          return Origin{m_path, !isModified(), m_digest};
      }))
{
    connect(m_autosave.get(), &Autosave::problemChanged, this, &Document::autosaveProblemChanged);
    for (const auto change : {&Host::waiting, &Host::closed})
        connect(&game.host(), change, this, &Document::announceFile);
}

Document::~Document()
{
    leave();
}

void Document::start(Match &&match, const QString &path)
{
    leave();
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty()) {
        m_asOpened = {match.revision(), match.isAssisted()};
        Journal::removeCopiesOf(absolute, match);
        addRecentFile(absolute);
    }
    open(std::move(match), {absolute, true, digestOf(absolute)});
}

void Document::start(const Game &game, std::shared_ptr<const Objective> objective)
{
    leave();
    const Objective::Opening opening = objective->opening();
    Setup setup = Setup::withDefaultSeats(game, opening.rules, opening.seed, {opening.rival});
    std::swap(setup.seats[0].player, setup.seats[opening.seat].player);
    if (!opening.start.isEmpty())
        setup.start = *Start::read(game, opening.rules, opening.start);
    Match match(setup);
    m_savedRevision = match.revision();
    m_game.start(std::move(match), std::move(objective));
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
    m_game.programs().distrustAll();
    open(std::move(match), origin);
    return warnings;
}

void Document::close()
{
    leave();
    m_game.host().close();
}

Status Document::saveAs(const QString &path)
{
    if (!match())
        return Error{tr("no game is open")};
    m_game.clocks().follow();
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

Status Document::branch()
{
    const int cursor = m_game.screen().shownCursor();
    if (cursor < match()->cursor() && m_autosave->isNeeded()) {
        m_game.host().markAssisted(); // Both lines, as the new one can scout for the old.
        if (!secureLine())
            return Error{tr(
                "the later actions would be lost, as autosaving has failed; save the game first")};
        m_autosave->setAside();
    }
    m_game.host().seek(cursor);
    m_game.autoplay().setPaused(false);
    return {};
}

bool Document::hasObjective() const
{
    return match() && m_game.objective();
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
    return match() && match()->revision() != m_savedRevision;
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

void Document::open(Match &&match, const Origin &origin)
{
    m_path = origin.path;
    m_digest = origin.digest;
    m_savedRevision = origin.isSaved ? std::optional(match.revision()) : std::nullopt;
    m_game.start(std::move(match));
}

void Document::leave()
{
    if (m_autosave->isNeeded() && match()->setup().clock) {
        m_game.clocks().follow();
        m_autosave->write();
    }
    const bool isAsOpened =
        match() && std::pair(match()->revision(), match()->isAssisted()) == m_asOpened;
    m_autosave->release(!isAsOpened);
    m_path.clear();
    m_digest.clear();
    m_asOpened.reset();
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
    return m_game.host().match();
}

} // namespace tf
