#include "controllers/session/launcher.h"

#include "controllers/session/document.h"
#include "controllers/session/session.h"
#include "controllers/settings/last_setups.h"
#include "controllers/settings/quick_play.h"
#include "controllers/settings/recent_files.h"
#include "controllers/table/program_gate.h"
#include "model/bots/bot.h"
#include "model/core/objective.h"
#include "model/storage/journal.h"
#include "model/storage/mission_file.h"
#include "model/storage/save_file.h"

namespace tf {

Launcher::Launcher(const Catalog &catalog, Document &document, Session &session,
                   ProgramGate &programs, std::function<Seed()> newSeed)
    : m_catalog(catalog), m_document(document), m_session(session), m_programs(programs),
      m_newSeed(std::move(newSeed))
{
    connect(&session, &Session::joinFailed, this, &Launcher::joinFailed);
    connect(&session, &Session::unattendedGameChanged, this, &Launcher::unattendedGameChanged);
}

bool Launcher::start(const Setup &setup)
{
    return mayLeave() && begin(setup);
}

bool Launcher::startAnew(const PublicSetup &setup)
{
    return start({setup, m_newSeed()});
}

bool Launcher::startQuickly(const Game &game)
{
    Warnings warnings;
    const auto setup = QuickPlay::load(game).setup(game, m_newSeed(), &warnings);
    if (!setup)
        emit failed(setup.error().message);
    if (!setup || !startAnew(*setup))
        return false;
    QuickPlay::countGame(game);
    warnOf(warnings);
    return true;
}

bool Launcher::startRematch()
{
    const Presence *presence = m_session.presence();
    if (presence && (!m_session.progress().isOver() || presence->canOfferRematch())) {
        m_session.submit(request::Propose{Proposal::Rematch});
        return false;
    }
    if (m_session.isAtClub()) {
        emit clubRematchWanted();
        return false;
    }
    // The others have gone, and nothing may listen for new ones until the user chooses to host.
    if (m_session.setup().hasRemoteSeats()) {
        emit rematchSetupWanted(m_session.setup().withSidesSwapped());
        return false;
    }
    if (m_document.mission())
        return mayLeave() && report(m_document.retry());
    if (m_document.hasObjective())
        return startAnew(quickSetup(*m_session.setup().game));
    const Start *first = m_document.firstPosition();
    return start(
        Setup{m_session.setup(), 0, first ? std::optional(*first) : std::nullopt}.forRematch(
            m_newSeed()));
}

bool Launcher::startEdited(const Setup &setup, const PublicSetup &draft)
{
    if (!mayLeave())
        return false;
    // A command that came with a file needs consent even once edited, as a line shows only part of
    // it.
    if (draft.programs().isEmpty())
        m_programs.trust(setup.programs());
    return begin(setup);
}

bool Launcher::startEditedRematch(Setup setup, const PublicSetup &draft)
{
    if (const Start *first = m_document.firstPosition();
        first && setup.game == m_session.setup().game) {
        const auto start = Start::read(*setup.game, setup.rules, first->toJson());
        if (!start)
            return report(
                start.error().at(tr("this game's first position does not fit those rules")));
        setup.start = *start;
    }
    return startEdited(setup, draft);
}

bool Launcher::startTutorial(const Game &game, int number)
{
    return startObjective(Objective::ofTutorial(game, number));
}

bool Launcher::startObjective(const Objective &objective)
{
    if (!mayLeave())
        return false;
    m_document.start(objective);
    return true;
}

bool Launcher::playMission(const Mission &mission)
{
    if (m_document.isAttempting(mission))
        return true;
    const auto attempt = Journal::attemptAt(mission);
    return attempt ? resume(*attempt) : startObjective(Objective::ofMission(mission));
}

bool Launcher::open(const QString &path)
{
    if (isMissionFile(path))
        return openMission(path);
    if (Journal::isInFolder(path) || Session::keeps(path))
        return resume(path);
    // Saving must not turn an autosave from elsewhere into another format.
    return load(path, path.endsWith(journalSuffix, Qt::CaseInsensitive) ? QString() : path);
}

bool Launcher::openCopy(const QString &path)
{
    return load(path, {});
}

bool Launcher::openFromLibrary(const QByteArray &save)
{
    auto match = decodeMatch(save, m_catalog);
    if (!match)
        return report(match.error().at(tr("cannot open the game")));
    if (!mayLeave())
        return false;
    m_programs.distrustAll();
    m_document.start(std::move(*match));
    return true;
}

bool Launcher::join(const Invite &invite, const QString &name)
{
    if (!mayLeave())
        return false;
    m_session.join(invite, name);
    return true;
}

bool Launcher::openAtClub(ClubGames &games, club::Id table)
{
    return mayLeave() && report(m_session.sitAt(games, table));
}

bool Launcher::resume(const QString &journalPath)
{
    if (!mayLeave())
        return false;
    if (Session::keeps(journalPath))
        return report(m_session.resume(journalPath));
    const auto resumed = m_document.resume(journalPath, m_catalog);
    if (resumed)
        warnOf(*resumed);
    else
        emit failed(resumed.error().message);
    return bool(resumed);
}

bool Launcher::close()
{
    if (!mayLeave())
        return false;
    m_document.close();
    return true;
}

bool Launcher::putAside()
{
    return m_session.stepAway() || close();
}

void Launcher::returnToUnattendedGame()
{
    m_session.comeBack();
}

std::optional<UnattendedGame> Launcher::unattendedGame() const
{
    return m_session.unattendedGame();
}

const Endpoint &Launcher::listening() const
{
    return m_session.listening();
}

void Launcher::callOff()
{
    m_session.callOff();
}

PublicSetup Launcher::currentSetup() const
{
    if (m_session.hasGame() && !m_document.hasObjective())
        return m_session.setup();
    return draftFor(m_session.hasGame() ? *m_session.setup().game : lastGame(m_catalog));
}

PublicSetup Launcher::draftFor(const Game &game) const
{
    const auto last = lastSetup(game);
    return last ? *last : quickSetup(game);
}

PublicSetup Launcher::hostedDraftFor(const Game &game) const
{
    PublicSetup draft = draftFor(game);
    if (draft.hasRemoteSeats())
        return draft;
    const int own = draft.humans().value(0, 0);
    draft.seats[own].player = {};
    draft.seats[own == 0 ? 1 : 0].player = Player::remote();
    return draft;
}

std::optional<PublicSetup> Launcher::nextChallenge() const
{
    if (m_session.tutorial())
        return quickSetup(*m_session.setup().game);
    PublicSetup setup = m_session.setup();
    const auto opponent = setup.opponent();
    const auto &outcome = m_session.frame().outcome;
    if (!outcome || !opponent || m_document.firstPosition()
        || opponent->level().value_or(Level::Master) == Level::Master
        || outcome->winner() != setup.humans().first())
        return std::nullopt;
    for (Seat &seat : setup.seats) {
        if (seat.player.level())
            seat.player = Level(int(*seat.player.level()) + 1);
    }
    return setup;
}

bool Launcher::begin(const Setup &setup)
{
    if (!report(Bot::checkAll(setup.players(), *setup.game, setup.rules)))
        return false;
    if (!setup.hasRemoteSeats()) {
        m_document.start(Match(setup));
        return true;
    }
    // A hosted game cannot stop to ask.
    if (!m_programs.trusts(setup.programs()))
        return report(Error{tr("a hosted game runs only programs that you have agreed to")});
    return report(m_session.host(setup));
}

bool Launcher::report(const Status &status)
{
    if (!status)
        emit failed(status.error().message);
    return bool(status);
}

bool Launcher::openMission(const QString &path)
{
    Warnings warnings;
    const auto mission = loadMission(path, m_catalog, &warnings);
    if (!mission)
        return report(mission.error());
    if (!playMission(asShared(*mission)))
        return false;
    addRecentFile(QFileInfo(path).absoluteFilePath());
    warnOf(warnings);
    return true;
}

bool Launcher::load(const QString &path, const QString &home)
{
    // Read first, so that a bad file raises no question; and again, as the answer may save over it.
    Warnings warnings;
    auto match = loadMatch(path, m_catalog, &warnings);
    if (match && (wouldLosePlay() || wouldStopHosting())) {
        if (!mayLeave())
            return false;
        warnings.clear();
        match = loadMatch(path, m_catalog, &warnings);
    }
    if (!match) {
        emit failed(match.error().message);
        return false;
    }
    m_programs.distrustAll();
    m_document.start(std::move(*match), home);
    warnOf(warnings);
    return true;
}

void Launcher::warnOf(const Warnings &warnings)
{
    if (!warnings.isEmpty())
        emit warned(warnings.join("; "));
}

PublicSetup Launcher::quickSetup(const Game &game) const
{
    const auto setup = QuickPlay::load(game).setup(game, m_newSeed());
    return setup ? *setup : Setup::againstCasual(game, 0);
}

bool Launcher::wouldStopHosting() const
{
    const auto game = unattendedGame();
    return game && game->state != UnattendedGame::State::IsOver;
}

bool Launcher::wouldLosePlay()
{
    return m_document.hasUnsavedPlay() || m_session.wouldLosePlay();
}

bool Launcher::mayLeave()
{
    if (wouldStopHosting() && m_hostingGuard && !m_hostingGuard())
        return false;
    return !wouldLosePlay() || (m_guard && m_guard());
}

} // namespace tf
