#pragma once

#include <QWidget>

class QAbstractItemModel;
class QLabel;
class QLineEdit;

namespace tf {

/// Lines of chat under a heading, and a field to add one.
class ChatBox : public QWidget
{
    Q_OBJECT

public:
    explicit ChatBox(QAbstractItemModel &remarks);

    void setHeading(const QString &text);
    /// What was typed stays until this is called, so that it outlasts a lost connection.
    void clearTyped();

signals:
    void said(const QString &text);
    /// Something was said while the box was out of sight.
    void missed(const QString &remark);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLabel *m_heading;
    QLineEdit *m_line;
};

} // namespace tf
