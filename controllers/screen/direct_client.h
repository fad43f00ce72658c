#pragma once

#include "controllers/client/client.h"
#include "controllers/screen/screen.h"

namespace tf {

/// The client of a table in the same process. Every answer comes at once.
class DirectClient : public Client
{
public:
    explicit DirectClient(Screen &screen) : m_screen(screen)
    {
        connect(&screen, &Screen::sent, this, &DirectClient::hear);
    }

    void submit(const Request &request) override { m_screen.handle(request); }

protected:
    virtual void hear(const Message &message) { receive(message); }

    Screen &m_screen;
};

} // namespace tf
