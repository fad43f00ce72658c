#include "views/club/terms_form.h"

#include "views/settings/clock_editor.h"
#include "views/settings/preset_bar.h"
#include "views/settings/rules_form.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tf {

TermsForm::TermsForm(const PublicSetup &initial, bool isRated, Seats seats, club::MemberCard rival)
    : m_game(*initial.game), m_seating(seats), m_rival(std::move(rival)),
      m_presets(new PresetBar(m_game)), m_rules(new RulesForm(m_game.schema)),
      m_clock(new ClockEditor(initial.clock)), m_rated(new QCheckBox(tr("R&ated"))),
      m_unrated(plainLabel(tr("A game against a bot is not rated."), "muted")),
      m_seatRows(new QVBoxLayout)
{
    m_rated->setChecked(isRated);
    m_unrated->setWordWrap(true);
    auto *left = new QWidget;
    left->setFixedWidth(fontMetrics().height() * 15);
    auto *column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Clock"), 1.1));
    column->addWidget(m_clock);
    column->addWidget(m_rated);
    column->addWidget(m_unrated);
    column->addSpacing(Theme::space);
    if (seats == Seats::Chosen)
        column->addWidget(headingLabel(tr("Against"), 1.1));
    column->addLayout(m_seatRows);
    column->addStretch();
    while (seats == Seats::Chosen && m_seats.size() < seatColorCount - 1)
        addSeat(initial.seats.value(m_seats.size() + 1).player);

    auto *scroll = new QScrollArea;
    scroll->setWidget(m_rules);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto *heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Rules"), 1.1));
    heading->addWidget(m_presets, 1);
    auto *right = new QVBoxLayout;
    right->addLayout(heading);
    right->addWidget(scroll, 1);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2 * Theme::space);
    layout->addWidget(left);
    layout->addLayout(right, 1);

    connect(m_rules, &RulesForm::edited, this, &TermsForm::refresh);
    connect(m_presets, &PresetBar::picked, m_rules, &RulesForm::setRules);
    connect(m_presets, &PresetBar::failed, this, &TermsForm::failed);
    connect(m_clock, &QComboBox::currentTextChanged, this, &TermsForm::refresh);
    m_rules->setRules(initial.rules);
}

Expected<club::Terms> TermsForm::terms() const
{
    const auto entered = setup();
    if (!entered)
        return entered.error();
    // The club rates no game against a bot, and the wish is remembered for the next offer.
    return club::Terms::of(*entered, m_rated->isChecked());
}

Expected<PublicSetup> TermsForm::setup() const
{
    const auto rules = m_game.schema.check(m_rules->rules());
    const auto clock = m_clock->clock();
    if (!rules || !clock)
        return rules ? clock.error() : rules.error();
    PublicSetup setup = Setup::withDefaultSeats(m_game, *rules, 0);
    setup.clock = *clock;
    if (m_seating == Seats::TwoMembers && setup.seats.size() != 2)
        return Error{tr("a league's games are for two players")};
    for (qsizetype seat = 1; seat < setup.seats.size() && seat <= m_seats.size(); ++seat) {
        if (const QVariant level = m_seats[seat - 1]->currentData(); level.isValid())
            setup.seats[seat].player = Level(level.toInt());
    }
    return setup;
}

void TermsForm::addSeat(const Player &player)
{
    auto *box = new QComboBox;
    box->setObjectName(QString("rival%1").arg(m_seats.size() + 1));
    box->setAccessibleName(tr("Rival %1").arg(m_seats.size() + 1));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreIdleWheel(*box);
    if (m_seats.isEmpty() && !m_rival.name.isEmpty()) {
        box->addItem(m_rival.name);
    } else {
        box->addItem(tr("Any member"));
        for (const Level level : allLevels)
            box->addItem(Player(level).label(), int(level));
        box->setCurrentIndex(player.level() ? box->findData(int(*player.level())) : 0);
    }
    connect(box, &QComboBox::currentIndexChanged, this, &TermsForm::refresh);
    m_seatRows->addWidget(box);
    m_seats << box;
}

void TermsForm::refresh()
{
    const RuleSet entered = m_rules->rules();
    const auto conflict = m_game.schema.crossCheck(entered);
    m_rules->markConflict(conflict ? conflict->keys : QStringList());
    m_presets->follow(conflict ? std::nullopt : std::optional(entered));
    if (!conflict) {
        const qsizetype others = m_game.seatNames(entered).size() - 1;
        bool hasBots = m_rival.isBot;
        for (qsizetype seat = 0; seat < m_seats.size(); ++seat) {
            m_seats[seat]->setVisible(seat < others);
            hasBots |= seat < others && m_seats[seat]->currentData().isValid();
        }
        m_rated->setHidden(hasBots);
        m_unrated->setVisible(hasBots);
    }
    emit changed();
}

} // namespace tf
