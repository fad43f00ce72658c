#pragma once

#include <QString>

#include <initializer_list>
#include <utility>

namespace tf {

/// Markup. Any text that becomes one is escaped, so that no name or log can add to a page.
class Html
{
public:
    using Attributes = std::initializer_list<std::pair<const char *, QString>>;

    Html() = default;
    Html(const QString &text) : m_markup(text.toHtmlEscaped()) {}
    /// Only for what the program itself has written.
    static Html trusted(const QString &markup);
    static Html element(const char *name, const Html &content, Attributes attributes = {});
    static Html link(const QString &address, const Html &content);
    /// A whole document, whose head is given what `head` holds too.
    static QByteArray page(const QString &title, const Html &head, const Html &body);

    Html &operator+=(const Html &more);
    friend Html operator+(Html first, const Html &second) { return first += second; }

private:
    QString m_markup;
};

} // namespace tf
