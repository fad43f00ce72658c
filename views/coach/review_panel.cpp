#include "views/coach/review_panel.h"

#include "model/base/text.h"
#include "views/coach/review_graph.h"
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
        return {0, heightOf(action.headline(), headlineFont())
                       + heightOf(action.advice(), adviceFont()) + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto action = valueAt<ReviewedAction>(index);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : Qt::transparent);
        painter->setBrush(
            option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)
                ? theme().raised
                : Qt::transparent);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        QRect area(option.rect.topLeft() + QPoint(padding, padding),
                   QSize(textWidth(), option.rect.height()));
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
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_list, signal, this, &ReviewPanel::showAction);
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

    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    auto *options = new QHBoxLayout;
    options->addWidget(all);
    options->addWidget(m_showsHidden);
    grid->addLayout(options, 0, 0, 1, 2);
    grid->addWidget(m_learn, 1, 0);
    grid->addWidget(m_lines, 1, 1);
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
    m_summary->setText(m_run.summary().join(u' '));
    m_showsHidden->setVisible(m_run.canHide());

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
