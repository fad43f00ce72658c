#include "views/start/continue_list.h"

#include "model/base/text.h"
#include "views/board/picture.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tf {
namespace {

constexpr QSize keptCardSize(328, 80);
constexpr QSize keptPictureSize(104, 72);

QRectF keptCardOf(const QRect &item)
{
    return QRectF(item).adjusted(1, 1, -Theme::space, -1);
}

QRectF discardButtonOf(const QRect &item)
{
    return squareAround(keptCardOf(item).topRight() + QPointF(-16, 16), 28);
}

class KeptGameDelegate : public TextTipDelegate
{
public:
    explicit KeptGameDelegate(const QList<QPixmap> &pictures) : m_pictures(pictures) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return keptCardSize;
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto game = valueAt<KeptGame>(index);
        const QRectF card = keptCardOf(option.rect);
        const bool isLit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isLit ? theme().accent : theme().border, 1.5));
        painter->setBrush(theme().panel);
        painter->drawRoundedRect(card, 8, 8);

        const QRectF picture(card.topLeft() + QPointF(3, 3), keptPictureSize);
        QPainterPath outline;
        outline.addRoundedRect(picture, 6, 6);
        painter->save();
        painter->setClipPath(outline, Qt::IntersectClip);
        painter->fillRect(picture, theme().raised);
        painter->drawPixmap(picture.toRect(), m_pictures.value(index.row()));
        painter->restore();

        QRectF line(picture.right() + 12, card.top() + 7, card.right() - picture.right() - 20, 22);
        drawLine(*painter, line.adjusted(0, 0, -18, 0), game.title, uiFont(1, QFont::DemiBold),
                 theme().text);
        drawLine(*painter, line.translated(0, 21), game.players, uiFont(0.9), theme().muted);
        const bool isSound = game.problem.isEmpty();
        drawLine(*painter, line.translated(0, 42),
                 isSound ? QLocale().toString(game.lastPlayed, QLocale::ShortFormat)
                         : capitalized(game.problem),
                 uiFont(0.9), isSound ? theme().muted : theme().danger);
        if (!game.isReadable())
            themedIcon("warning").paint(painter, squareAround(picture.center(), 32).toRect());
        if (isLit)
            themedIcon("close").paint(painter,
                                      discardButtonOf(option.rect).toRect().adjusted(6, 6, -6, -6));
    }

private:
    const QList<QPixmap> &m_pictures;
};

} // namespace

ContinueList::ContinueList(KeptGames &games, QList<GameUi> uis)
    : m_games(games), m_uis(std::move(uis))
{
    setObjectName("continue");
    setAccessibleName(tr("Continue a game"));
    setModel(&games);
    auto *delegate = new KeptGameDelegate(m_pictures);
    delegate->setParent(this);
    setItemDelegate(delegate);
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(keptCardSize.height() + 10);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    onRowCountChanged(games, this, [this] { drawPictures(); });
    connect(&games, &QAbstractItemModel::dataChanged, this, [this] { drawPictures(); });
}

void ContinueList::mouseReleaseEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    QListView::mouseReleaseEvent(event);
    if (!index.isValid() || index != currentIndex() || event->button() != Qt::LeftButton)
        return;
    const QString path = m_games.at(index.row()).path;
    if (discardButtonOf(visualRect(index)).contains(event->position()))
        emit discardRequested(path);
    else
        emit chosen(path);
}

void ContinueList::keyPressEvent(QKeyEvent *event)
{
    const QString path =
        currentIndex().isValid() ? m_games.at(currentIndex().row()).path : QString();
    if (!path.isEmpty() && isConfirmKey(event->key()))
        emit chosen(path);
    else if (!path.isEmpty() && event->key() == Qt::Key_Delete)
        emit discardRequested(path);
    else
        QListView::keyPressEvent(event);
}

void ContinueList::changeEvent(QEvent *event)
{
    QListView::changeEvent(event);
    if (event->type() != QEvent::StyleChange)
        return;
    // Later, as widgets must not be made while all are being restyled.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_pictures.clear();
            drawPictures();
        },
        Qt::QueuedConnection);
}

/// Rows come one at a time and go all at once.
void ContinueList::drawPictures()
{
    m_pictures.resize(std::min(m_pictures.size(), m_games.rows().size()));
    for (const KeptGame &game : m_games.rows().sliced(m_pictures.size()))
        m_pictures << (game.isReadable() ? pictureOf(uiOf(m_uis, game.gameId), game.frame,
                                                     keptPictureSize * devicePixelRatio())
                                         : QPixmap());
    viewport()->update();
}

} // namespace tf
