#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tf::evopawness {

class CardRow;
class Gauntlet;

/// Where a run begins: with an army and a tier, as today's, or from a friend's code.
class Muster : public QWidget
{
    Q_OBJECT

public:
    explicit Muster(Gauntlet &gauntlet);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createTierRow();
    QLayout *createButtonRow();
    void refresh();
    void beginFromCode();

    Gauntlet &m_gauntlet;
    CardRow *m_armies;
    QButtonGroup *m_tiers;
    QLabel *m_tierHelp;
    QLabel *m_remark;
    QPushButton *m_begin;
    QLineEdit *m_code;
};

} // namespace tf::evopawness
