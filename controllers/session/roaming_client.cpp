#include "controllers/session/roaming_client.h"

namespace tf {

RoamingClient::RoamingClient(LocalGame &local, NetworkPlay &network)
    : m_local(local), m_network(network)
{
    connect(&local, &LocalGame::sent, this, &RoamingClient::receiveLocal);
    connect(&network, &NetworkPlay::sent, this, &RoamingClient::receive);
}

void RoamingClient::submit(const Request &request)
{
    if (m_network.isInPlay())
        m_network.handle(request);
    else
        m_local.handle(request);
}

void RoamingClient::receiveLocal(const Message &message)
{
    const auto *update = std::get_if<message::Update>(&message);
    if (!m_network.isComingHome() || !update || !update->frame) {
        receive(message);
        return;
    }
    // To the window this is no new game, but the last action of the one that it shows.
    message::Update ending = *update;
    ending.frame->cause = ending.frame->lastEvents ? Frame::Cause::Action : Frame::Cause::Seek;
    ending.history = ending.history.value_or(HistoryChange{});
    receive(ending);
}

} // namespace tf
