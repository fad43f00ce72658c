#pragma once

#include "views/board/game_page.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace tf::evopawness {

class Gauntlet;

/// The Gauntlet between its battles: the road, the stage that the run is at, and the army.
class GauntletPage : public QWidget
{
    Q_OBJECT

public:
    explicit GauntletPage(const CampaignDesk &desk);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createHeader(const std::function<void()> &leave);
    QWidget *createCamp();
    void refresh();

    Gauntlet *m_gauntlet;
    QLabel *m_terms;
    QPushButton *m_copyCode;
    QStackedWidget *m_stages;
    QWidget *m_camp;
};

CampaignUi gauntletUi();

} // namespace tf::evopawness
