#pragma once

#include "controllers/client/client.h"

#include <QFrame>

class QLabel;

namespace tf {

/// A strip over the board while the bots offer to resign. Once declined, it stays away that game.
class ResignationOffer : public QFrame
{
    Q_OBJECT

public:
    explicit ResignationOffer(Client &client);

private:
    void refresh();

    Client &m_client;
    QLabel *m_text;
    bool m_isDeclined = false;
};

} // namespace tf
