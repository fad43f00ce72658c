#include "views/settings/setup_editor.h"

#include "model/base/text.h"
#include "views/settings/clock_editor.h"
#include "views/settings/preset_bar.h"
#include "views/settings/rules_form.h"
#include "views/settings/seats_form.h"
#include "views/settings/setup_preview.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace tf {
namespace {

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString generalHelp()
{
    return SetupEditor::tr("Point at an option to see what it does.");
}

} // namespace

SetupEditor::SetupEditor(const PublicSetup &initial, const GameUi &ui)
    : m_draft(initial), m_game(*initial.game), m_rules(initial.rules),
      m_presets(new PresetBar(m_game)), m_form(new RulesForm(m_game.schema)),
      m_seats(new SeatsForm(*initial.game, initial.seats)), m_clock(new ClockEditor(initial.clock)),
      m_seed(new QLineEdit), m_help(plainLabel(generalHelp(), "muted")),
      m_problem(plainLabel({}, "problem"))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2 * Theme::space);
    grid->setVerticalSpacing(Theme::space);
    m_seatsColumn = createSeatsColumn(ui);
    m_rulesColumn = createRulesColumn();
    grid->addLayout(m_seatsColumn, 0, 0);
    grid->addLayout(m_rulesColumn, 0, 1);
    grid->setColumnMinimumWidth(
        0, std::max(fontMetrics().height() * 16, m_seats->minimumSizeHint().width()));
    grid->setColumnStretch(1, 1);
    m_help->setObjectName("help");
    m_problem->setObjectName("problem");
    for (QLabel *label : {m_help, m_problem}) {
        label->setWordWrap(true);
        label->setFixedHeight(2 * fontMetrics().height() + 2);
        grid->addWidget(label, 1, 0, 1, 2);
    }

    connect(m_form, &RulesForm::edited, this, &SetupEditor::checkRules);
    qApp->installEventFilter(this); // Seats come and go, so their controls cannot be listed.
    connect(m_presets, &PresetBar::picked, m_form, &RulesForm::setRules);
    connect(m_presets, &PresetBar::helpWanted, m_help, &QLabel::setText);
    connect(m_presets, &PresetBar::failed, this, &SetupEditor::showProblem);
    connect(m_seed, &QLineEdit::textChanged, this, &SetupEditor::refresh);
    connect(m_clock, &QComboBox::currentTextChanged, this, &SetupEditor::refresh);
    connect(m_seats, &SeatsForm::changed, this, &SetupEditor::refresh);
    m_form->setRules(initial.rules);
}

Expected<Setup> SetupEditor::setup() const
{
    if (!m_rules)
        return m_rules.error();
    const auto seed = m_seed->text().trimmed().isEmpty() ? m_secretSeed : parseSeed(m_seed->text());
    if (!seed)
        return seed.error();
    const auto seats = m_seats->seats();
    if (!seats)
        return seats.error();
    const auto clock = m_clock->clock();
    if (!clock)
        return clock.error();
    return Setup{{&m_game, *m_rules, *seats, *clock}, *seed};
}

bool SetupEditor::eventFilter(QObject *watched, QEvent *event)
{
    const bool isFocus = event->type() == QEvent::FocusIn;
    if ((!isFocus && event->type() != QEvent::Enter) || !watched->isWidgetType())
        return false;
    const auto *widget = static_cast<const QWidget *>(watched);
    if (widget->window() != window())
        return false;
    while (widget && widget->accessibleDescription().isEmpty())
        widget = widget->parentWidget();
    if (widget || isFocus)
        m_help->setText(widget ? widget->accessibleDescription() : generalHelp());
    return false;
}

void SetupEditor::restoreDefaults()
{
    m_seed->clear();
    m_clock->setCurrentIndex(0);
    m_form->setRules(m_game.schema.defaults());
}

QWidget *SetupEditor::createPreviewCard(const GameUi &ui)
{
    m_preview = new SetupPreview(ui);
    auto *reroll = new QPushButton(tr("Reroll"));
    reroll->setAutoDefault(false);
    connect(reroll, &QPushButton::clicked, this, [this] {
        m_secretSeed = freshSeed();
        m_seed->clear();
        refresh();
    });
    auto *card = new QFrame;
    card->setObjectName("card");
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(12, 4, 12, Theme::space);
    grid->setVerticalSpacing(4);
    grid->addWidget(headingLabel(tr("Preview")), 0, 0);
    grid->addWidget(reroll, 0, 1, Qt::AlignRight);
    grid->addWidget(m_preview, 1, 0, 1, 2);
    return card;
}

QLayout *SetupEditor::createClockAndSeed()
{
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setPlaceholderText(tr("Random, secret until the end"));
    m_seed->setToolTip(tr("Enter the same number to get the same map and the same luck again."));
    m_seed->setAccessibleDescription(tr("Seed: %1").arg(m_seed->toolTip()));
    auto *row = new QHBoxLayout;
    row->addWidget(headingLabel(tr("Clock")));
    row->addWidget(m_clock, 1);
    row->addSpacing(Theme::space);
    row->addWidget(headingLabel(tr("Seed")));
    row->addWidget(m_seed, 1);
    return row;
}

QBoxLayout *SetupEditor::createSeatsColumn(const GameUi &ui)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(Theme::space);
    QLabel *heading = headingLabel(tr("Players, in turn order"), 1.1);
    heading->setMinimumHeight(m_presets->sizeHint().height());
    column->addWidget(heading);
    column->addWidget(scrolling(m_seats), 1);
    if (ui.paintPreview)
        column->addWidget(createPreviewCard(ui));
    return column;
}

/// The seats come first: with many, the preview moves under the rules, which scroll anyway.
void SetupEditor::placePreview(qsizetype seatCount)
{
    constexpr int mostSeatsAbove = 4;
    QWidget *card = m_preview->parentWidget();
    QBoxLayout *column = seatCount > mostSeatsAbove ? m_rulesColumn : m_seatsColumn;
    if (column->indexOf(card) < 0)
        column->insertWidget(2, card);
}

QBoxLayout *SetupEditor::createRulesColumn()
{
    auto *heading = new QHBoxLayout;
    heading->setSpacing(2 * Theme::space);
    heading->addWidget(headingLabel(tr("Rules"), 1.1));
    heading->addWidget(m_presets, 1);
    auto *column = new QVBoxLayout;
    column->setSpacing(Theme::space);
    column->addLayout(heading);
    column->addWidget(scrolling(m_form), 1);
    column->addLayout(createClockAndSeed());
    return column;
}

void SetupEditor::checkRules()
{
    const RuleSet entered = m_form->rules();
    const auto conflict = m_game.schema.crossCheck(entered);
    m_rules = conflict ? Expected<RuleSet>(Error{conflict->message}) : entered;
    m_form->markConflict(conflict ? conflict->keys : QStringList());
    m_presets->follow(conflict ? std::nullopt : std::optional(entered));
    if (!conflict)
        m_seats->setDefaultNames(m_game.seatNames(entered));
    refresh();
}

void SetupEditor::refresh()
{
    const auto current = setup();
    showProblem(current ? QString() : current.error().message);
    if (m_preview && current)
        placePreview(current->seats.size());
    if (m_preview)
        m_preview->setSetup(current ? std::optional(*current) : std::nullopt);
    emit changed();
}

void SetupEditor::showProblem(const QString &problem)
{
    m_problem->setText(capitalized(problem));
    m_problem->setVisible(!problem.isEmpty());
    m_help->setVisible(problem.isEmpty());
}

} // namespace tf
