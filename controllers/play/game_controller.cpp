#include "controllers/play/game_controller.h"

#include "controllers/play/undo_steps.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace tf {

GameController::GameController(Seed botSeed, QObject *parent)
    : QObject(parent), m_autoPlayer(botSeed), m_random(Random(botSeed).branch(0))
{
    connect(&m_autoPlayer, &AutoPlayer::chosen, this, &GameController::playAutomatic);
    connect(&m_autoPlayer, &AutoPlayer::failed, this, &GameController::handleFailure);
}

void GameController::start(Match match, QList<Tutorial::Step> script)
{
    m_script = std::move(script);
    m_history.clear();
    m_autoPlayer.dismissPrograms();
    m_match = std::move(match);
    m_screen.reset(*m_match);
    m_isPaused = wouldOverwriteHistory();
    publish(Frame::Cause::NewMatch);
}

void GameController::close()
{
    m_autoPlayer.cancel();
    m_history.clear();
    m_autoPlayer.dismissPrograms();
    m_match.reset();
    m_script.clear();
    m_frame = {};
    m_isPaused = false;
    emit stateChanged();
}

const Tutorial::Step *GameController::nextStep() const
{
    return m_match && m_match->toMove() && m_match->cursor() < m_script.size()
               ? &m_script[m_match->cursor()]
               : nullptr;
}

Status GameController::checkScript(const QString &action) const
{
    const Tutorial::Step *step = nextStep();
    if (!step)
        return {};
    Match trial = m_match->copy();
    if (Status played = trial.play(action); !played)
        return played;
    const QString &played = trial.lastEntry()->played.action;
    if (played == step->action
        || QRegularExpression(QRegularExpression::anchoredPattern(step->pattern))
               .match(played)
               .hasMatch())
        return {};
    return Error{tr("that is legal, but this step asks for the marked action: %1")
                     .arg(m_match->game().coach->nameOf(step->action))};
}

Status GameController::propose(const QString &action)
{
    if (!m_match)
        return Error{tr("no game is open")};
    if (m_frame.isLookingBack)
        return Error{tr("you are looking back; choose Play From Here, or go back to the game")};
    if (m_frame.toMove && !m_frame.awaitsHuman)
        return Error{tr("it is %1's turn").arg(mover().name)};
    if (Status expected = checkScript(action); !expected)
        return expected;
    Status played = m_match->play(action);
    if (played) {
        m_isPaused = false;
        publish(Frame::Cause::Action);
    }
    return played;
}

Status GameController::proposeUntilEvent(const QString &action)
{
    if (!m_frame.awaitsHuman || nextStep())
        return propose(action);
    const int seat = *m_frame.toMove;
    m_repeats.insert(seat, action);
    Status played = propose(action);
    if (!played)
        m_repeats.remove(seat);
    return played;
}

std::optional<int> GameController::resigner() const
{
    if (!m_frame.toMove || m_frame.awaitsHandOver || m_frame.isLookingBack)
        return std::nullopt;
    if (mover().player.isHuman())
        return m_frame.toMove;
    // Out of turn, it must be clear who is asking.
    const QList<int> humans = humansInPlay();
    return humans.size() == 1 ? std::optional(humans.first()) : std::nullopt;
}

Status GameController::resign()
{
    const auto seat = resigner();
    if (!seat)
        return Error{tr("no human can resign now")};
    Status resigned = m_match->resign(*seat);
    if (resigned)
        publish(Frame::Cause::Action);
    return resigned;
}

void GameController::handOver()
{
    if (!m_frame.awaitsHandOver)
        return;
    m_screen.handToMover(*m_match);
    publish(Frame::Cause::HandOver);
}

std::optional<int> GameController::undoTarget() const
{
    return m_match ? previousDecision(*m_match, m_frame.viewer) : std::nullopt;
}

std::optional<int> GameController::redoTarget() const
{
    return m_match ? nextDecision(*m_match, m_frame.viewer) : std::nullopt;
}

bool GameController::needsConsent(int cursor) const
{
    const Setup &setup = m_match->setup();
    if (cursor >= m_match->cursor() || setup.humans().size() < 2 || !setup.hasSecrets())
        return false;
    // The end of a game reveals everything.
    const auto undone = std::span(m_match->entries()).first(m_match->cursor()).subspan(cursor);
    return m_match->outcome() || std::ranges::any_of(undone, [](const Match::Entry &entry) {
               return entry.played.revealsSecret;
           });
}

void GameController::seek(int cursor)
{
    if (!m_match || cursor < 0 || cursor > m_match->length())
        return;
    if (cursor < m_match->cursor())
        m_match->markAssisted();
    m_match->seek(cursor);
    m_isPaused = wouldOverwriteHistory() || (m_isPaused && m_match->setup().humans().isEmpty());
    publish(Frame::Cause::Seek);
}

void GameController::lookAt(int cursor)
{
    if (!m_match || cursor < 0 || cursor > m_match->length() || cursor == m_frame.cursor)
        return;
    m_repeats.clear();
    const bool isNextAction = cursor > m_frame.cursor
                              && m_history.cursorAt(m_history.stepOf(cursor)) == cursor
                              && m_history.stepOf(cursor) == m_history.stepOf(m_frame.cursor) + 1;
    show(cursor, isNextAction ? Frame::Cause::Action : Frame::Cause::Seek);
    runAutoPlayer();
}

void GameController::markAssisted()
{
    if (!m_match || m_match->isAssisted())
        return;
    m_match->markAssisted();
    emit stateChanged();
}

bool GameController::isAutomatic() const
{
    return m_frame.toMove && !m_frame.isLookingBack
           && (!mover().player.isHuman() || m_match->forcedAction());
}

void GameController::setPaused(bool isPaused)
{
    if (isPaused == m_isPaused)
        return;
    m_isPaused = isPaused;
    runAutoPlayer();
}

void GameController::moveNow()
{
    if (!isAutomatic() || holdup())
        return;
    if (isThinking())
        m_autoPlayer.hurry();
    else
        beginAutomatic();
    emit stateChanged();
}

std::optional<Holdup> GameController::holdup() const
{
    if (!isAutomatic() || !mover().player.isProgram() || m_match->forcedAction())
        return std::nullopt;
    const QString &command = mover().player.command;
    if (m_trustedCommands.contains(command) && m_programFailure.isEmpty())
        return std::nullopt;
    return Holdup{*m_frame.toMove, command, m_programFailure};
}

void GameController::trustPrograms(const QStringList &commands)
{
    const bool wasHeldUp = holdup().has_value();
    for (const QString &command : commands)
        m_trustedCommands << command;
    m_programFailure.clear();
    if (wasHeldUp)
        runAutoPlayer();
}

void GameController::setPlayer(int seat, const Player &player)
{
    m_autoPlayer.dismissPrograms();
    m_match->setPlayer(seat, player);
    if (m_match->length() > 0)
        m_match->markAssisted(); // Its result is no longer one player's own.
    m_screen.reset(*m_match);
    publish(Frame::Cause::Seek);
}

void GameController::publish(Frame::Cause cause)
{
    m_programFailure.clear();
    m_screen.follow(*m_match);
    show(m_match->cursor(), cause);
    followRepeats(cause);
    runAutoPlayer();
    if (m_frame.outcome)
        m_autoPlayer.dismissPrograms();
}

void GameController::show(int cursor, Frame::Cause cause)
{
    // The viewer is always that of where the game stands, so the past gives no secret away.
    m_frame = m_match->frameAt(cursor, m_screen.viewer(*m_match));
    m_frame.cause = cause;
    m_frame.seedForSuggestions = m_random.next();
    if (m_frame.toMove && !m_frame.isLookingBack) {
        m_frame.awaitsHandOver = m_screen.awaitsHandOver(*m_match);
        m_frame.awaitsHuman = !isAutomatic() && !m_frame.awaitsHandOver;
    }
    m_history.follow(*m_match, m_frame.viewer, cursor);
    emit frameChanged(m_frame);
}

void GameController::followRepeats(Frame::Cause cause)
{
    for (const int seat : m_repeats.keys()) {
        const bool isUneventful =
            cause == Frame::Cause::Action
            && m_match->lastEntry()->played.events->seenBy(Viewer::atSeat(seat))->isEmpty();
        if (!isUneventful && cause != Frame::Cause::HandOver)
            m_repeats.remove(seat);
    }
    // From the event loop, so that every frame is seen and the user can step in.
    QTimer::singleShot(0, this, [this] {
        if (m_frame.awaitsHuman && m_repeats.contains(*m_frame.toMove)
            && !propose(m_repeats.value(*m_frame.toMove)))
            m_repeats.clear();
    });
}

void GameController::runAutoPlayer()
{
    m_autoPlayer.setSpeed(isBotsOnly() ? m_speed : 1);
    if (isAutomatic() && !m_isPaused && !holdup())
        beginAutomatic();
    else
        m_autoPlayer.cancel();
    emit stateChanged();
}

void GameController::beginAutomatic()
{
    const Tutorial::Step *step = nextStep();
    m_autoPlayer.begin(*m_match, m_frame.viewer, step ? std::optional(step->action) : std::nullopt);
}

void GameController::playAutomatic(const QString &action)
{
    const Seat seat = mover();
    if (const Status played = m_match->play(action); !played) {
        handleFailure(played.error().at(tr("illegal action %1").arg(quoted(action))).message);
        return;
    }
    publish(Frame::Cause::Action);
    if (seat.player.isHuman())
        emit noticed(
            tr("%1 has no other legal action, so \"%2\" was played.").arg(seat.name, action));
}

void GameController::handleFailure(const QString &cause)
{
    if (mover().player.isProgram()) {
        m_programFailure = cause;
        m_autoPlayer.dismissPrograms();
        runAutoPlayer();
        return;
    }
    const QString name = mover().name;
    const auto view = m_match->view(Viewer::atSeat(*m_match->toMove()));
    [[maybe_unused]] const Status played = m_match->play(view->randomAction(m_random));
    Q_ASSERT(played);
    publish(Frame::Cause::Action);
    emit noticed(tr("%1's bot failed (%2), so a random action was played.").arg(name, cause));
}

/// A bot that ran on from here would replace undone actions that the user may still want.
bool GameController::wouldOverwriteHistory() const
{
    return m_match->toMove() && (!mover().player.isHuman() || m_match->forcedAction())
           && m_match->cursor() < m_match->length()
           && !m_match->entries()[m_match->cursor()].isResignation;
}

QList<int> GameController::humansInPlay() const
{
    QList<int> humans = m_match->setup().humans();
    humans.removeIf([this](int seat) { return !m_match->isIn(seat); });
    return humans;
}

const Seat &GameController::mover() const
{
    return m_match->setup().seats[*m_match->toMove()];
}

} // namespace tf
