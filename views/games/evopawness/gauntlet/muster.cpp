#include "views/games/evopawness/gauntlet/muster.h"

#include "controllers/campaigns/evopawness/gauntlet.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "views/games/evopawness/gauntlet/card_art.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QPushButton>

namespace tf::evopawness {

Muster::Muster(Gauntlet &gauntlet)
    : m_gauntlet(gauntlet), m_armies(new CardRow(gauntlet.armies, gauntlet.armies.rowCount(),
                                                 tr("Starting army"), paintStartingArmy)),
      m_tiers(new QButtonGroup(this)), m_tierHelp(plainLabel({}, "muted")),
      m_remark(plainLabel({}, "muted")), m_begin(new QPushButton(tr("Begin a Run"))),
      m_code(new QLineEdit)
{
    QLabel *rules = plainLabel(tr("Win eight battles in a row with one army. After each, take a "
                                  "gift, and let every later rival have one too."));
    rules->setWordWrap(true);
    rules->setAlignment(Qt::AlignHCenter);
    m_armies->setObjectName("armies");
    m_armies->setCurrentIndex(gauntlet.armies.index(0, 0));
    m_armies->setMaximumHeight(fontMetrics().height() * 15);
    m_remark->setObjectName("remark");
    m_remark->setAlignment(Qt::AlignHCenter);
    m_remark->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(rules);
    layout->addWidget(m_armies, 10);
    layout->addLayout(createTierRow());
    layout->addLayout(createButtonRow());
    layout->addWidget(m_remark);
    layout->addStretch(1);
    setFocusProxy(m_begin);

    connect(m_armies->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &Muster::refresh);
    connect(&gauntlet, &Gauntlet::changed, this, &Muster::refresh);
}

void Muster::showEvent(QShowEvent *)
{
    refresh();
    m_tiers->button(m_gauntlet.highestOpenTier())->click();
}

QLayout *Muster::createTierRow()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(Theme::space);
    for (int tier = 1; tier <= tierCount; ++tier) {
        auto *button = new QPushButton(tr("Tier %1").arg(tier));
        button->setCheckable(true);
        button->setChecked(tier == 1);
        m_tiers->addButton(button, tier);
        row->addWidget(button);
    }
    row->addSpacing(Theme::space);
    row->addWidget(m_tierHelp, 1);
    connect(m_tiers, &QButtonGroup::idClicked, this, [this](int tier) {
        m_gauntlet.previewTier(tier);
        m_tierHelp->setText(tierAt(tier).help);
    });
    return row;
}

QLayout *Muster::createButtonRow()
{
    m_begin->setProperty("primary", true);
    connect(m_begin, &QPushButton::clicked, this, [this] {
        constexpr Seed seeds = 1'000'000; // Few enough digits to read out to a friend.
        m_gauntlet.begin(
            {freshSeed() % seeds, m_tiers->checkedId(), m_armies->currentIndex().row()});
    });
    auto *daily = new QPushButton(tr("Today's Run"));
    daily->setToolTip(tr("The same rivals and the same army for everyone today."));
    connect(daily, &QPushButton::clicked, this,
            [this] { m_gauntlet.begin(RunCode::ofDay(QDate::currentDate())); });
    auto *shared = new QPushButton(tr("Play This Code"));
    m_code->setObjectName("runCode");
    m_code->setAccessibleName(tr("A friend's code"));
    m_code->setPlaceholderText(m_code->accessibleName());
    m_code->setMaxLength(80);
    m_code->setFixedWidth(fontMetrics().height() * 11);
    connect(m_code, &QLineEdit::returnPressed, this, &Muster::beginFromCode);
    connect(shared, &QPushButton::clicked, this, &Muster::beginFromCode);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(Theme::space);
    for (QPushButton *button : {m_begin, daily, shared})
        button->setAutoDefault(true);
    row->addWidget(m_begin);
    row->addWidget(daily);
    row->addStretch(1);
    row->addWidget(m_code);
    row->addWidget(shared);
    return row;
}

void Muster::refresh()
{
    // The record plays every stored run back, so it waits until it is shown.
    if (m_gauntlet.run() || !isVisible())
        return;
    setEnabled(m_gauntlet.isReady());
    for (int tier = 1; tier <= tierCount; ++tier) {
        const bool isOpen = tier <= m_gauntlet.highestOpenTier();
        m_tiers->button(tier)->setEnabled(isOpen);
        m_tiers->button(tier)->setToolTip(isOpen ? tierAt(tier).help
                                                 : tr("Win at tier %1 to open it.").arg(tier - 1));
    }
    const StartingArmyRow &army = m_gauntlet.armies.at(m_armies->currentIndex().row());
    m_begin->setEnabled(army.isOpen);
    m_begin->setToolTip(army.text());
    setStyleProperty(*m_remark, "role", "muted");
    m_remark->setText(m_gauntlet.record());
}

void Muster::beginFromCode()
{
    const auto code = RunCode::parse(m_code->text());
    if (code) {
        m_code->clear();
        m_gauntlet.begin(*code);
        return;
    }
    setStyleProperty(*m_remark, "role", "problem");
    m_remark->setText(capitalized(code.error().message) + u'.');
    announce(*m_remark, m_remark->text());
}

} // namespace tf::evopawness
