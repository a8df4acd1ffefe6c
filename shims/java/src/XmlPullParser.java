package org.xmlpull.v1;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/**
 * What we use of the XmlPull API, declared so that the worker compiles without a parser's jar.
 * build.sh leaves this package out of the worker, which then links to the parser's own.
 */
public interface XmlPullParser {
    String FEATURE_PROCESS_NAMESPACES =
            "http://xmlpull.org/v1/doc/features.html#process-namespaces";

    int END_DOCUMENT = 1;
    int START_TAG = 2;
    int END_TAG = 3;
    int TEXT = 4;
    int CDSECT = 5;
    int ENTITY_REF = 6;
    int IGNORABLE_WHITESPACE = 7;
    int PROCESSING_INSTRUCTION = 8;
    int COMMENT = 9;

    void setFeature(String name, boolean state) throws XmlPullParserException;

    void setProperty(String name, Object value) throws XmlPullParserException;

    void setInput(Reader input) throws XmlPullParserException;

    void setInput(InputStream input, String encoding) throws XmlPullParserException;

    int next() throws XmlPullParserException, IOException;

    int nextToken() throws XmlPullParserException, IOException;

    int getLineNumber();

    int getColumnNumber();

    int getDepth();

    String getText();

    String getName();

    String getPrefix();

    String getNamespace();

    int getNamespaceCount(int depth) throws XmlPullParserException;

    String getNamespacePrefix(int index) throws XmlPullParserException;

    String getNamespaceUri(int index) throws XmlPullParserException;

    int getAttributeCount();

    String getAttributeName(int index);

    String getAttributePrefix(int index);

    String getAttributeNamespace(int index);

    String getAttributeValue(int index);
}
