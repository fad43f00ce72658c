#include "views/games/evopawness/gauntlet/gauntlet_page.h"

#include "controllers/campaigns/evopawness/gauntlet.h"
#include "views/games/evopawness/board/gift_list.h"
#include "views/games/evopawness/gauntlet/card_art.h"
#include "views/games/evopawness/gauntlet/muster.h"
#include "views/games/evopawness/gauntlet/stages.h"
#include "views/style/art.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QStackedWidget>

namespace tf::evopawness {

GauntletPage::GauntletPage(const CampaignDesk &desk)
    : m_gauntlet(new Gauntlet(desk.game, desk.profile)), m_terms(plainLabel({}, "muted")),
      m_copyCode(new QPushButton(themedIcon("copy"), {})), m_stages(new QStackedWidget),
      m_camp(createCamp())
{
    const int line = fontMetrics().height();
    auto *road = new CardRow(m_gauntlet->road, battlesInARun, tr("The road"), paintStop);
    road->setFocusPolicy(Qt::TabFocus);
    road->setMinimumHeight(line * 5);
    road->setMaximumHeight(line * 8);
    m_stages->addWidget(new Muster(*m_gauntlet));
    m_stages->addWidget(
        createBriefing(*m_gauntlet, [this, play = desk.play] { play(m_gauntlet->mission()); }));
    m_stages->addWidget(createOffer(*m_gauntlet));
    m_stages->addWidget(createStory(*m_gauntlet));
    m_stages->setMaximumHeight(line * 26);

    auto *column = new QWidget;
    column->setMaximumWidth(line * 72);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(Theme::space);
    layout->addLayout(createHeader(desk.leave));
    layout->addStretch(0);
    layout->addWidget(road, 20);
    layout->addWidget(m_stages, 60);
    layout->addWidget(m_camp, 22);
    layout->addStretch(0);
    auto *outer = new QHBoxLayout(this);
    outer->setContentsMargins(3 * Theme::space, Theme::space, 3 * Theme::space, Theme::space);
    outer->addWidget(column);

    // The last child is the last to be deleted, so the views go before their models.
    m_gauntlet->setParent(this);
    connect(m_gauntlet, &Gauntlet::changed, this, &GauntletPage::refresh);
    refresh();
}

/// A battle may have been begun and left since.
void GauntletPage::showEvent(QShowEvent *)
{
    m_gauntlet->follow();
}

QLayout *GauntletPage::createHeader(const std::function<void()> &leave)
{
    auto *back = new QPushButton(themedIcon("home"), tr("Start Page"));
    connect(back, &QPushButton::clicked, this, leave);
    m_copyCode->setToolTip(
        tr("Copy this run's code. A friend who enters it meets the same rivals."));
    m_copyCode->setAccessibleDescription(m_copyCode->toolTip());
    connect(m_copyCode, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_copyCode->text()); });

    auto *row = new QHBoxLayout;
    row->setSpacing(2 * Theme::space);
    row->addWidget(back);
    row->addWidget(headingLabel(tr("The Gauntlet"), 1.6));
    row->addStretch(1);
    row->addWidget(m_terms);
    row->addWidget(m_copyCode);
    return row;
}

QWidget *GauntletPage::createCamp()
{
    const int line = fontMetrics().height();
    auto *camp = new QWidget;
    camp->setMaximumHeight(line * 9);
    auto *row = new QHBoxLayout(camp);
    row->setContentsMargins({});
    row->setSpacing(2 * Theme::space);
    const auto add = [row](const QString &title, QAbstractItemView *content, int stretch) {
        content->setAccessibleName(title);
        auto *part = new QVBoxLayout;
        part->setSpacing(2);
        QLabel *heading = plainLabel(title, "muted");
        part->addWidget(heading);
        const auto follow = [heading, content] {
            heading->setVisible(content->model()->rowCount() > 0);
        };
        onRowCountChanged(*content->model(), heading, follow);
        part->addWidget(content, 1);
        part->addStretch(0);
        row->addLayout(part, stretch);
        follow();
    };
    auto *troops = new CardRow(m_gauntlet->troops[black], piecesPerSeat, {}, paintTroop);
    troops->setMinimumHeight(line * 4);
    add(tr("Your army"), troops, 4);
    add(tr("Your gifts"), new GiftList(m_gauntlet->gifts[black], GiftList::Detail::Name, black), 3);
    add(tr("The rivals' gifts"),
        new GiftList(m_gauntlet->gifts[white], GiftList::Detail::Name, white), 3);
    return camp;
}

void GauntletPage::refresh()
{
    const Run *run = m_gauntlet->run();
    m_camp->setVisible(run);
    m_copyCode->setVisible(run);
    m_terms->setText(run ? tr("Tier %1 · %2")
                               .arg(run->code().tier)
                               .arg(startingArmies().at(run->code().army).name)
                         : QString());
    m_copyCode->setText(run ? run->code().text() : QString());

    const QWidget *before = m_stages->currentWidget();
    m_stages->setCurrentIndex(run ? 1 + int(std::min(run->stage(), Run::Stage::Won)) : 0);
    setFocusProxy(m_stages->currentWidget());
    if (isVisible() && m_stages->currentWidget() != before)
        setFocus();
}

CampaignUi gauntletUi()
{
    return {GauntletPage::tr("The Gauntlet"),
            GauntletPage::tr("Eight battles, one army, a new build every run."), Gauntlet::progress,
            [](const CampaignDesk &desk) -> QWidget * { return new GauntletPage(desk); }};
}

} // namespace tf::evopawness
