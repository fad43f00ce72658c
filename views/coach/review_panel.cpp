#include "views/coach/review_panel.h"

#include "model/base/text.h"
#include "views/coach/habits_sheet.h"
#include "views/coach/review_graph.h"
#include "views/style/chosen_row.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace tf {

namespace {

/// Wraps its text, so that none is cut.
class ReviewDelegate : public QAbstractItemDelegate
{
public:
    explicit ReviewDelegate(QListView &list) : QAbstractItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const auto action = valueAt<ReviewedAction>(index);
        return {0, sectionHeight(action) + heightOf(action.headline(), headlineFont())
                       + heightOf(action.advice(), adviceFont()) + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto action = valueAt<ReviewedAction>(index);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRect row = option.rect.adjusted(0, sectionHeight(action), 0, 0);
        drawLine(*painter,
                 QRect(row.left() + padding, option.rect.top(), textWidth(), sectionHeight(action)),
                 action.section, headlineFont(), theme().accent);
        painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : Qt::transparent);
        painter->setBrush(
            option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)
                ? theme().raised
                : Qt::transparent);
        painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        QRect area(row.topLeft() + QPoint(padding, padding), QSize(textWidth(), row.height()));
        painter->setFont(headlineFont());
        painter->setPen(colorOf(action.judgement->grade));
        painter->drawText(area, Qt::TextWordWrap, action.headline());
        area.translate(0, heightOf(action.headline(), headlineFont()));
        painter->setFont(adviceFont());
        painter->setPen(theme().muted);
        painter->drawText(area, Qt::TextWordWrap, action.advice());
    }

private:
    static constexpr int padding = 4;

    static QFont headlineFont() { return uiFont(0.92, QFont::DemiBold); }
    static QFont adviceFont() { return uiFont(0.88); }
    static int sectionHeight(const ReviewedAction &action)
    {
        return action.section.isEmpty() ? 0 : QFontMetrics(headlineFont()).height() + 2 * padding;
    }
    int textWidth() const { return m_list.viewport()->width() - 2 * padding; }
    int heightOf(const QString &text, const QFont &font) const
    {
        return QFontMetrics(font)
            .boundingRect({0, 0, textWidth(), 0}, Qt::TextWordWrap, text)
            .height();
    }

    const QListView &m_list;
};

} // namespace

ReviewPanel::ReviewPanel(const WindowControllers &controllers)
    : m_controllers(controllers), m_run(controllers.review), m_gauges(new QComboBox),
      m_progress(new QProgressBar), m_summary(plainLabel({}, "muted")), m_list(new QListView),
      m_showsHidden(new QCheckBox(tr("Show hidden"))),
      m_learn(new QPushButton(tr("Learn From Mistakes"))), m_lines(new QPushButton(tr("Lines"))),
      m_habits(new QPushButton(tr("Your Habits"))), m_redo(new QPushButton(tr("Review Again"))),
      m_close(new QPushButton)
{
    setProperty("compact", true);
    auto *graph = new ReviewGraph(m_run, controllers.client, controllers.timeline);
    graph->setFixedHeight(6 * fontMetrics().height());
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Actions reviewed"));
    m_summary->setObjectName("summary");
    m_summary->setFont(uiFont(0.9));
    m_summary->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::space, 4, Theme::space, 4);
    layout->setSpacing(4);
    layout->addLayout(createHeading(*graph));
    layout->addWidget(graph);
    layout->addWidget(m_progress);
    layout->addWidget(m_summary);
    layout->addWidget(createList(), 1);
    layout->addLayout(createFoot());

    connect(&m_run, &ReviewRun::changed, this, &ReviewPanel::refresh);
    connect(&controllers.drill, &MistakeDrill::changed, this, &ReviewPanel::refresh);
    connect(&controllers.habits, &HabitRun::changed, this, &ReviewPanel::refresh);
    connect(&controllers.client, &Client::frameChanged, this, &ReviewPanel::refresh);
}

QLayout *ReviewPanel::createHeading(ReviewGraph &graph)
{
    m_gauges->setAccessibleName(tr("Graph"));
    connect(m_gauges, &QComboBox::currentIndexChanged, &graph, &ReviewGraph::showGauge);
    connect(m_close, &QPushButton::clicked, this,
            [this] { m_run.isRunning() ? m_run.cancel() : m_run.close(); });
    auto *row = new QHBoxLayout;
    row->addWidget(m_gauges, 1);
    row->addWidget(m_close);
    return row;
}

QWidget *ReviewPanel::createList()
{
    m_list->setObjectName("decisions");
    m_list->setAccessibleName(tr("Decisions"));
    m_list->setModel(&m_run.listed);
    m_list->setItemDelegate(new ReviewDelegate(*m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    // A row that gains or loses a section's title changes its height.
    connect(&m_run.listed, &QAbstractItemModel::dataChanged, m_list,
            [this] { m_list->doItemsLayout(); });
    onRowChosen(m_list, this, &ReviewPanel::showAction);
    // The list would give the drill's answers away.
    QWidget *holder = withPlaceholder(m_list, tr("No mistakes found."));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    policy.setRetainSizeWhenHidden(true);
    holder->setSizePolicy(policy);
    connect(&m_controllers.drill, &MistakeDrill::changed, holder, [this, holder] {
        holder->setVisible(m_controllers.drill.state() == MistakeDrill::State::Off);
    });
    return holder;
}

QLayout *ReviewPanel::createFoot()
{
    auto *all = new QCheckBox(tr("List all"));
    m_showsHidden->setToolTip(tr("Show what was hidden from you at the time."));
    connect(all, &QCheckBox::toggled, &m_run, &ReviewRun::listAll);
    connect(m_showsHidden, &QCheckBox::clicked, &m_run, &ReviewRun::showHidden);
    connect(m_learn, &QPushButton::clicked, &m_controllers.drill, &MistakeDrill::start);
    connect(m_lines, &QPushButton::clicked, this, &ReviewPanel::requestLines);
    m_redo->setToolTip(tr("This review was stored with the game. Have the coach think afresh."));
    connect(m_redo, &QPushButton::clicked, &m_run, &ReviewRun::redo);
    connect(m_habits, &QPushButton::clicked, this,
            [this] { showHabits(*m_controllers.habits.report(), *window()); });

    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    auto *options = new QHBoxLayout;
    options->addWidget(all);
    options->addWidget(m_showsHidden);
    grid->addLayout(options, 0, 0, 1, 2);
    grid->addWidget(m_learn, 1, 0);
    grid->addWidget(m_lines, 1, 1);
    auto *more = new QHBoxLayout;
    more->addWidget(m_habits);
    more->addWidget(m_redo);
    grid->addLayout(more, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return grid;
}

void ReviewPanel::showAction(const QModelIndex &index)
{
    const auto action = valueAt<ReviewedAction>(index);
    m_controllers.timeline.goTo(action.step);
    m_controllers.advisor.showHint(action.comparison(), action.step);
    refresh();
}

void ReviewPanel::requestLines()
{
    showAction(m_list->currentIndex());
    const auto action = valueAt<ReviewedAction>(m_list->currentIndex());
    const Judgement &judgement = *action.judgement;
    emit linesRequested(
        {judgement.punishment.isEmpty() ? QStringList{action.action} : judgement.punishment,
         judgement.best.line.isEmpty() ? QStringList{judgement.best.action} : judgement.best.line});
}

void ReviewPanel::refresh()
{
    const Client &client = m_controllers.client;
    if (std::exchange(m_wasOpen, m_run.isOpen()) != m_run.isOpen()) {
        m_showsHidden->setChecked(false);
        // Where the secret is all that there is to think about, the odds are what a decision is
        // judged by.
        if (client.hasGame() && client.setup().game->hasChosenSecrets)
            m_controllers.advisor.setOverlay(m_run.isOpen());
    }
    const QList<ReviewedAction> &actions = m_run.actions.rows();
    if (actions.isEmpty())
        m_gauges->clear();
    for (const Gauge &gauge : actions.value(0).gauges.mid(m_gauges->count()))
        m_gauges->addItem(gauge.title);
    if (!m_run.isOpen())
        return;

    m_progress->setVisible(m_run.isRunning());
    m_progress->setMaximum(m_run.stepCount());
    m_progress->setValue(int(actions.size()));
    m_close->setText(m_run.isRunning() ? tr("Cancel") : tr("Close"));
    const QString habits = m_controllers.habits.report().value_or(HabitReport()).summary;
    m_summary->setText((m_run.summary() + QStringList{habits}).join(u' ').trimmed());
    m_showsHidden->setVisible(m_run.canHide());
    refreshButtons();
}

void ReviewPanel::refreshButtons()
{
    const Client &client = m_controllers.client;
    const auto &habits = m_controllers.habits.report();
    m_habits->setVisible(m_controllers.habits.applies() && !(habits && habits->maps.isEmpty()));
    m_habits->setEnabled(habits.has_value());
    m_habits->setToolTip(habits ? tr("See where you tend to hide and to shoot, and what it costs.")
                                : tr("The coach is still going through your games."));
    m_redo->setVisible(m_run.wasRecalled());
    m_learn->setEnabled(!m_run.isRunning() && !m_run.faults().isEmpty());
    m_learn->setToolTip(m_learn->isEnabled()
                            ? tr("Find a better action for each in turn.")
                            : tr("Available once the review has finished and found a mistake."));
    Status lines = m_list->currentIndex().isValid() ? AnalysisBoard::availability(client)
                                                    : Error{tr("pick a decision first")};
    if (m_controllers.drill.state() != MistakeDrill::State::Off)
        lines = Error{tr("they would give the answers away; stop learning first")};
    m_lines->setEnabled(bool(lines));
    m_lines->setToolTip(
        lines ? tr("Step through what the action allows, and through the better line.")
              : capitalized(lines.error().message));
}

} // namespace tf
