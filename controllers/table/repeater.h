#pragma once

#include "controllers/table/screen.h"

#include <QMap>

namespace tf {

/// Plays a human's action again on each of their turns, until that seat learns of any news.
class Repeater : public QObject
{
    Q_OBJECT

public:
    Repeater(Host &host, const Screen &screen);

    /// Plays it for the first time, for the seat to move.
    Status start(const QString &action);

private:
    void stopForEvents();
    void repeatIfDue();

    Host &m_host;
    const Screen &m_screen;
    QMap<int, QString> m_actions; ///< By seat.
};

} // namespace tf
