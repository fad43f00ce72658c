#include "views/coach/review_panel.h"

#include "model/core/text.h"
#include "views/coach/review_graph.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace tf {
namespace {

class ReviewDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 5};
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

        const QRectF line(option.rect.left() + 6, option.rect.top() + 2, option.rect.width() - 12,
                          option.fontMetrics.height());
        drawLine(*painter, line, action.headline(), uiFont(0.92, QFont::DemiBold),
                 colorOf(action.judgement->grade));
        drawLine(*painter, line.translated(0, line.height()), action.advice(), uiFont(0.88),
                 theme().muted);
    }
};

} // namespace

ReviewPanel::ReviewPanel(ReviewRun &run, const Client &client, Timeline &timeline, Advisor &advisor)
    : m_run(run), m_client(client), m_timeline(timeline), m_advisor(advisor),
      m_gauges(new QComboBox), m_progress(new QProgressBar),
      m_retry(new QPushButton(tr("Retry From Here"))), m_close(new QPushButton),
      m_summary(plainLabel({}, "muted"))
{
    setObjectName("strip");
    auto *graph = new ReviewGraph(run, client, timeline);
    auto *list = new PanelList(run.listed, new ReviewDelegate);
    list->setObjectName("decisions");
    list->setAccessibleName(tr("Decisions"));
    list->setSelectionMode(PanelList::SingleSelection);
    for (const auto signal : {&PanelList::clicked, &PanelList::activated})
        connect(list, signal, this, &ReviewPanel::showAction);
    QWidget *decisions = withPlaceholder(list, tr("No mistakes found."));
    decisions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(2 * fontMetrics().height() + 2);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(Theme::space, 4, Theme::space, 0);
    grid->setSpacing(4);
    grid->addLayout(createHeading(*graph), 0, 0, 1, 2);
    grid->addWidget(graph, 1, 0);
    grid->addWidget(decisions, 1, 1);
    grid->addWidget(m_summary, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowMinimumHeight(1, 7 * fontMetrics().height());

    connect(&run, &ReviewRun::changed, this, &ReviewPanel::refresh);
    connect(&client, &Client::frameChanged, this, &ReviewPanel::refresh);
    hide();
}

QLayout *ReviewPanel::createHeading(ReviewGraph &graph)
{
    m_gauges->setAccessibleName(tr("Graph"));
    m_gauges->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_progress->setTextVisible(false);
    m_progress->setMinimumWidth(4 * Theme::space);
    m_progress->setAccessibleName(tr("Actions reviewed"));
    auto *all = new QCheckBox(tr("List all"));
    connect(m_gauges, &QComboBox::currentIndexChanged, &graph, &ReviewGraph::showGauge);
    connect(all, &QCheckBox::toggled, &m_run, &ReviewRun::listAll);
    connect(m_retry, &QPushButton::clicked, this, &ReviewPanel::retryRequested);
    connect(m_close, &QPushButton::clicked, this,
            [this] { m_run.isRunning() ? m_run.cancel() : m_run.close(); });

    auto *row = new QHBoxLayout;
    row->setSpacing(Theme::space);
    row->addWidget(m_gauges);
    row->addWidget(m_progress, 1);
    row->addStretch();
    row->addWidget(all);
    row->addWidget(m_retry);
    row->addWidget(m_close);
    return row;
}

void ReviewPanel::showAction(const QModelIndex &index)
{
    const auto action = valueAt<ReviewedAction>(index);
    m_timeline.goTo(action.step);
    m_advisor.showHint(action.judgement->best, action.step);
}

void ReviewPanel::refresh()
{
    if (!m_run.isOpen() && isAncestorOf(window()->focusWidget()))
        emit closing();
    setVisible(m_run.isOpen());
    const QList<ReviewedAction> &actions = m_run.actions.rows();
    if (actions.isEmpty())
        m_gauges->clear();
    for (const Gauge &gauge : actions.value(0).gauges.mid(m_gauges->count()))
        m_gauges->addItem(gauge.title);
    m_progress->setVisible(m_run.isRunning());
    m_progress->setMaximum(m_run.stepCount());
    m_progress->setValue(int(actions.size()));
    m_retry->setEnabled(m_client.frame().isLookingBack);
    m_retry->setToolTip(
        m_retry->isEnabled() ? QString() : tr("Pick a decision, or a point of the graph, first."));
    m_close->setText(m_run.isRunning() ? tr("Cancel") : tr("Close"));
    m_summary->setText(m_run.summary().join(u'\n'));
    m_summary->setToolTip(plainToolTip(m_summary->text()));
}

} // namespace tf
