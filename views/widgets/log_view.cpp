#include "views/widgets/log_view.h"

#include "controllers/client/client.h"
#include "model/base/text.h"
#include "views/style/widgets.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace tf {
namespace {

QWidget *createSeal(Client &client)
{
    QLabel *warning = plainLabel(Tr::tr("A program's log can tell its secrets. If you open it "
                                        "before the game is over, the game counts as assisted."));
    warning->setWordWrap(true);
    auto *open = new QPushButton(Tr::tr("Open the Log"));
    open->setAutoDefault(false);
    open->setAccessibleDescription(warning->text());
    QObject::connect(open, &QPushButton::clicked, &client,
                     [&client] { client.submit(request::OpenLog{}); });

    auto *seal = new QWidget;
    auto *layout = new QVBoxLayout(seal);
    layout->setContentsMargins({});
    layout->addWidget(warning);
    layout->addWidget(open, 0, Qt::AlignLeft);
    layout->addStretch();
    return seal;
}

} // namespace

QWidget *createLogView(const ProgramLog &log)
{
    auto *view = new QPlainTextEdit;
    view->setObjectName("log");
    view->setAccessibleName(Tr::tr("Program log"));
    view->setPlaceholderText(Tr::tr("No program has printed anything."));
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setMaximumBlockCount(ProgramLog::mostLines);

    const auto append = [view](const QStringList &lines) {
        view->appendPlainText(lines.join(u'\n'));
    };
    if (!log.lines().isEmpty())
        append(log.lines());
    view->moveCursor(QTextCursor::End);
    view->moveCursor(QTextCursor::StartOfBlock);
    QObject::connect(&log, &ProgramLog::appended, view, append);
    QObject::connect(&log, &ProgramLog::cleared, view, &QPlainTextEdit::clear);
    return view;
}

QWidget *createLogView(Client &client)
{
    const ProgramLog &log = client.programLog();
    QWidget *seal = createSeal(client);
    QWidget *lines = createLogView(log);
    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(seal);
    layout->addWidget(lines);

    const auto refresh = [=, &log] {
        const bool hadFocus = seal->isAncestorOf(view->window()->focusWidget());
        lines->setVisible(!log.isSealed());
        if (hadFocus)
            lines->setFocus();
        seal->setVisible(log.isSealed());
    };
    refresh();
    QObject::connect(&log, &ProgramLog::sealChanged, view, refresh);
    return view;
}

void showLog(QWidget *view, QWidget &parent)
{
    QWidget &sheet = showSheet(parent, parent.metaObject()->className() + QString(".log"),
                               Tr::tr("Program Log"), view, {640, 400});
    // On Close, so that a stray key press cannot break the seal.
    sheet.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Close)->setFocus();
}

} // namespace tf
