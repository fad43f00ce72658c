#pragma once

#include "controllers/client/client.h"
#include "controllers/table/local_game.h"

namespace tf {

/// The client of a host in the same process. Every answer comes at once.
class DirectClient final : public Client
{
public:
    explicit DirectClient(LocalGame &game) : m_game(game)
    {
        connect(&game, &LocalGame::sent, this, &DirectClient::receive);
    }

    void submit(const Request &request) override { m_game.handle(request); }

private:
    LocalGame &m_game;
};

} // namespace tf
