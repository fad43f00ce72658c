#pragma once

#include "controllers/client/client.h"
#include "controllers/session/network_play.h"
#include "controllers/table/local_game.h"

namespace tf {

/// A window's client: that of the network game while one is being played, or else of the local one.
class RoamingClient final : public Client
{
public:
    RoamingClient(LocalGame &local, NetworkPlay &network);

    void submit(const Request &request) override;

private:
    void receiveLocal(const Message &message);

    LocalGame &m_local;
    NetworkPlay &m_network;
};

} // namespace tf
