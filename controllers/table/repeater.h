#pragma once

#include "controllers/table/host.h"

#include <QMap>

namespace tf {

/// Keeps the action that a person wants played on each of their turns, until their seat learns of
/// any news.
class Repeater : public QObject
{
public:
    /// `offer` is asked to play it if that seat may act, and says whether to go on.
    Repeater(Host &host, std::function<bool(int seat, const QString &action)> offer);

    void start(int seat, const QString &action) { m_actions.insert(seat, action); }
    void stop(int seat) { m_actions.remove(seat); }

private:
    void stopForEvents();
    void repeat();

    Host &m_host;
    std::function<bool(int, const QString &)> m_offer;
    QMap<int, QString> m_actions; ///< By seat.
};

} // namespace tf
