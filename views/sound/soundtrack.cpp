#include "views/sound/soundtrack.h"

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
}

void Soundtrack::setLoudness(Loudness loudness)
{
    if (std::exchange(m_loudness, loudness) != loudness)
        play({Sound::YourTurn});
}

void Soundtrack::follow(const Frame &frame)
{
    const bool hasTurnPassed = std::exchange(m_lastToMove, frame.toMove) != frame.toMove;
    if (frame.cause != Frame::Cause::Action)
        return;
    const PublicSetup &setup = m_client.setup();
    const auto soundsOf = uiOf(m_uis, setup.game->id).sounds;
    QList<Sound> sounds = soundsOf && frame.lastEvents ? soundsOf(frame) : QList<Sound>();
    if (frame.outcome)
        sounds << soundOfTheEnd(*frame.outcome, setup.humans());
    else if (hasTurnPassed && (frame.awaitsHuman || frame.awaitsHandOver))
        sounds << Sound::YourTurn;
    play(sounds);
}

void Soundtrack::play(const QList<Sound> &sounds)
{
    // Squared, so that equal steps of the slider sound about equal.
    if (!sounds.isEmpty() && !m_loudness.isMuted && m_loudness.volume > 0)
        emit due(sounds, std::pow(double(m_loudness.volume) / Loudness::fullVolume, 2));
}

} // namespace tf
