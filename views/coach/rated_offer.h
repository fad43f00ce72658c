#pragma once

#include "controllers/client/client.h"

#include <QFrame>

#include <functional>

class QAction;
class QLabel;

namespace tf {

/// Says, before help is first taken in a rated game, that it will make the game unrated.
class RatedOffer : public QFrame
{
    Q_OBJECT

public:
    explicit RatedOffer(Client &client);

    /// Has the action give its help, but in a rated game only once the user agrees or triggers it
    /// again. `counts` is for what is help only in some games.
    void guard(
        QAction *action, const std::function<void()> &help,
        const std::function<bool()> &counts = [] { return true; });

private:
    Client &m_client;
    QLabel *m_text;
    QAction *m_asked = nullptr;
};

} // namespace tf
