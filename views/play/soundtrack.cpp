#include "views/play/soundtrack.h"

#include <cmath>
#include <utility>

namespace tf {
namespace {

Sound soundOfTheEnd(const Outcome &outcome, const QList<int> &humans)
{
    const auto isHuman = [&](int seat) { return humans.contains(seat); };
    if (!humans.isEmpty() && std::ranges::none_of(outcome.best, isHuman))
        return Sound::Defeat;
    return outcome.winner() ? Sound::Victory : Sound::Draw;
}

} // namespace

Soundtrack::Soundtrack(const Client &client, QList<GameUi> uis, Loudness loudness)
    : m_client(client), m_uis(std::move(uis)), m_loudness(loudness)
{
    connect(&client, &Client::frameChanged, this, &Soundtrack::follow);
    connect(&client, &Client::progressChanged, this, &Soundtrack::followVerdict);
    m_lowTime.setSingleShot(true);
    connect(&m_lowTime, &QTimer::timeout, this, [this] { play({Sound::LowTime}); });
    for (const auto change : {&Client::clocksChanged, &Client::closed, &Client::opened})
        connect(&client, change, this, &Soundtrack::watchClocks);
}

void Soundtrack::setLoudness(Loudness loudness)
{
    if (std::exchange(m_loudness, loudness) != loudness)
        play({Sound::YourTurn});
}

void Soundtrack::follow(const Frame &frame)
{
    // In a simultaneous game, a seat's next turn can follow straight on its last.
    const std::pair turn(frame.toMove, m_client.setup().isSimultaneous() ? frame.turn : 0);
    const bool hasTurnPassed = std::exchange(m_lastTurn, turn) != turn;
    if (frame.cause != Frame::Cause::Action)
        return;
    const PublicSetup &setup = m_client.setup();
    const auto soundsOf = uiOf(m_uis, setup.game->id).sounds;
    QList<Sound> sounds = soundsOf && frame.lastEvents ? soundsOf(frame) : QList<Sound>();
    if (const Progress &progress = m_client.progress();
        progress.hasMissionEnded() && !frame.isLookingBack)
        sounds << (progress.mission->state == MissionReport::State::Won ? Sound::Victory
                                                                        : Sound::Defeat);
    else if (frame.outcome)
        sounds << soundOfTheEnd(*frame.outcome, setup.humans());
    else if (hasTurnPassed && (frame.awaitsHuman || frame.awaitsHandOver))
        sounds << Sound::YourTurn;
    play(sounds);
}

/// Many puzzles are decided before their game is, whose end would have its own sound.
void Soundtrack::followVerdict()
{
    const Progress &progress = m_client.progress();
    if (std::exchange(m_isPuzzleSolved, progress.isPuzzleSolved) != progress.isPuzzleSolved
        && progress.isPuzzleSolved && !progress.isOver())
        play({*progress.isPuzzleSolved ? Sound::Victory : Sound::Defeat});
}

void Soundtrack::watchClocks()
{
    using namespace std::chrono_literals;
    m_lowTime.stop();
    const auto &clock = m_client.setup().clock;
    for (const int seat : clock ? m_client.setup().humans() : QList<int>()) {
        const auto untilLow = m_client.timeLeft(seat) - clock->lowTime();
        if (m_client.isClockRunning(seat) && untilLow > 0ms && untilLow < 24h)
            m_lowTime.start(untilLow);
    }
}

void Soundtrack::play(const QList<Sound> &sounds)
{
    // Squared, so that equal steps of the slider sound about equal.
    if (!sounds.isEmpty() && !m_loudness.isMuted && m_loudness.volume > 0)
        emit due(sounds, std::pow(double(m_loudness.volume) / Loudness::fullVolume, 2));
}

} // namespace tf
