#include "views/start/continue_list.h"

#include "model/base/text.h"
#include "views/board/picture.h"
#include "views/start/waiting_delegate.h"
#include "views/style/art.h"
#include "views/widgets/time_ago.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tf {
namespace {

constexpr QSize keptPictureSize(104, 72);

class KeptGameDelegate : public WaitingDelegate
{
public:
    explicit KeptGameDelegate(const QHash<QString, QPixmap> &pictures) : m_pictures(pictures) {}

    QRectF discardButtonOf(const QRect &item) const
    {
        return squareAround(cardOf(item).topRight() + QPointF(-16, 16), 28);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto game = valueAt<KeptGame>(index);
        const bool isSound = game.problem.isEmpty();
        const QRect picture =
            paintCard(*painter, option,
                      {ContinueList::tr("Continue"), theme().accent, timeAgo(game.lastPlayed),
                       game.title, isSound ? game.players : capitalized(game.problem), !isSound});
        QPainterPath outline;
        outline.addRoundedRect(picture, Theme::space, Theme::space);
        painter->save();
        painter->setClipPath(outline, Qt::IntersectClip);
        painter->fillRect(picture, theme().raised);
        painter->drawPixmap(picture, m_pictures.value(game.path));
        painter->restore();
        if (!game.isReadable())
            themedIcon("warning").paint(painter, squareAround(picture.center(), 32).toRect());
        if (isLit(option))
            themedIcon("close").paint(painter,
                                      discardButtonOf(option.rect).toRect().adjusted(6, 6, -6, -6));
    }

private:
    const QHash<QString, QPixmap> &m_pictures;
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
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    onRowCountChanged(games, this, [this] { drawPictures(); });
    connect(&games, &QAbstractItemModel::dataChanged, this, [this] { drawPictures(); });
    drawPictures();
}

void ContinueList::mouseReleaseEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    QListView::mouseReleaseEvent(event);
    if (!index.isValid() || index != currentIndex() || event->button() != Qt::LeftButton)
        return;
    const QString path = m_games.at(index.row()).path;
    const auto *delegate = static_cast<const KeptGameDelegate *>(itemDelegate());
    if (delegate->discardButtonOf(visualRect(index)).contains(event->position()))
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

void ContinueList::drawPictures()
{
    const QHash<QString, QPixmap> drawn = std::exchange(m_pictures, {});
    for (const KeptGame &game : m_games.rows()) {
        if (drawn.contains(game.path))
            m_pictures[game.path] = drawn[game.path];
        else if (game.isReadable())
            m_pictures[game.path] = pictureOf(uiOf(m_uis, game.gameId), game.frame,
                                              keptPictureSize * devicePixelRatio());
    }
    viewport()->update();
}

} // namespace tf
