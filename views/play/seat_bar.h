#pragma once

#include <QTimer>
#include <QWidget>

class QGridLayout;

namespace tf {

class Client;
class SeatChip;

/// Each player's name with their clock and, in a network game, whether they are there. It hides
/// in a game that has neither.
class SeatBar : public QWidget
{
    Q_OBJECT

public:
    explicit SeatBar(const Client &client);

private:
    void refresh();
    void setChipCount(int count);
    QString noteOn(int seat) const;

    const Client &m_client;
    QGridLayout *m_grid;
    QList<SeatChip *> m_chips;
    QTimer m_ticks;
};

} // namespace tf
