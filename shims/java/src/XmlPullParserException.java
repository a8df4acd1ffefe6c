package org.xmlpull.v1;

/** A declaration to compile against, as {@link XmlPullParser} is. */
public abstract class XmlPullParserException extends Exception {
    private static final long serialVersionUID = 1;

    private XmlPullParserException() {}

    public abstract int getLineNumber();

    public abstract int getColumnNumber();
}
