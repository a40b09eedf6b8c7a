/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 8728:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {

/* @license
Papa Parse
v5.7.2
https://github.com/mholt/PapaParse
License: MIT
*/

(function(root, factory)
{
	/* globals define */
	if (typeof define === 'function' && define.amd)
	{
		// AMD. Register as an anonymous module.
		define([], factory);
	}
	else if (true)
	{
		// Node. Does not work with strict CommonJS, but
		// only CommonJS-like environments that support module.exports,
		// like Node.
		module.exports = factory();
	}
	else
	{}
	// in strict mode we cannot access arguments.callee, so we need a named reference to
	// stringify the factory method for the blob worker
	// eslint-disable-next-line func-name
}(this, function moduleFactory()
{
	'use strict';

	var global = (function() {
		// alternative method, similar to `Function('return this')()`
		// but without using `eval` (which is disabled when
		// using Content Security Policy).

		if (typeof self !== 'undefined') { return self; }
		if (typeof window !== 'undefined') { return window; }
		if (typeof global !== 'undefined') { return global; }

		// When running tests none of the above have been defined
		return {};
	})();


	function getWorkerBlob() {
		var URL = global.URL || global.webkitURL || null;
		var code = moduleFactory.toString();
		return Papa.BLOB_URL || (Papa.BLOB_URL = URL.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ", '(', code, ')();'], {type: 'text/javascript'})));
	}

	var IS_WORKER = !global.document && !!global.postMessage,
		IS_PAPA_WORKER = global.IS_PAPA_WORKER || false;

	var workers = {}, workerIdCounter = 0;

	var Papa = {};

	Papa.parse = CsvToJson;
	Papa.unparse = JsonToCsv;

	Papa.RECORD_SEP = String.fromCharCode(30);
	Papa.UNIT_SEP = String.fromCharCode(31);
	Papa.BYTE_ORDER_MARK = '\ufeff';
	Papa.BAD_DELIMITERS = ['\r', '\n', '"', Papa.BYTE_ORDER_MARK];
	Papa.WORKERS_SUPPORTED = !IS_WORKER && !!global.Worker;
	Papa.NODE_STREAM_INPUT = 1;

	// Configurable chunk sizes for local and remote files, respectively
	Papa.LocalChunkSize = 1024 * 1024 * 10;	// 10 MB
	Papa.RemoteChunkSize = 1024 * 1024 * 5;	// 5 MB
	Papa.DefaultDelimiter = ',';			// Used if not specified and detection fails

	// Exposed for testing and development only
	Papa.Parser = Parser;
	Papa.ParserHandle = ParserHandle;
	Papa.NetworkStreamer = NetworkStreamer;
	Papa.FileStreamer = FileStreamer;
	Papa.StringStreamer = StringStreamer;
	Papa.ReadableStreamStreamer = ReadableStreamStreamer;
	if (typeof PAPA_BROWSER_CONTEXT === 'undefined') {
		Papa.DuplexStreamStreamer = DuplexStreamStreamer;
	}

	if (IS_PAPA_WORKER)
	{
		global.onmessage = workerThreadReceivedMessage;
	}

	// Strip character from UTF-8 BOM encoded files that cause issue parsing the file
	function stripBom(string) {
		if (string.charCodeAt(0) === 0xfeff) {
			return string.slice(1);
		}
		return string;
	}

	function CsvToJson(_input, _config)
	{
		_config = _config || {};
		var dynamicTyping = _config.dynamicTyping || false;
		if (isFunction(dynamicTyping)) {
			_config.dynamicTypingFunction = dynamicTyping;
			// Will be filled on first row call
			dynamicTyping = {};
		}
		_config.dynamicTyping = dynamicTyping;

		_config.transform = isFunction(_config.transform) ? _config.transform : false;

		if (_config.downloadTimeout !== undefined)
		{
			var downloadTimeout = parseInt(_config.downloadTimeout);
			if (isNaN(downloadTimeout))
			{
				throw new Error('Config downloadTimeout value (' + _config.downloadTimeout + ') not parsable by parseInt(val).');
			}
			_config.downloadTimeout = downloadTimeout;
		}

		if (_config.worker && Papa.WORKERS_SUPPORTED)
		{
			var w = newWorker();

			w.userStep = _config.step;
			w.userChunk = _config.chunk;
			w.userComplete = _config.complete;
			w.userError = _config.error;

			_config.step = isFunction(_config.step);
			_config.chunk = isFunction(_config.chunk);
			_config.complete = isFunction(_config.complete);
			_config.error = isFunction(_config.error);
			delete _config.worker;	// prevent infinite loop

			w.postMessage({
				input: _input,
				config: _config,
				workerId: w.id
			});

			return;
		}

		var streamer = null;
		if (_input === Papa.NODE_STREAM_INPUT && typeof PAPA_BROWSER_CONTEXT === 'undefined')
		{
			// create a node Duplex stream for use
			// with .pipe
			streamer = new DuplexStreamStreamer(_config);
			return streamer.getStream();
		}
		else if (typeof _input === 'string')
		{
			_input = stripBom(_input);
			if (_config.download)
				streamer = new NetworkStreamer(_config);
			else
				streamer = new StringStreamer(_config);
		}
		else if (_input.readable === true && isFunction(_input.read) && isFunction(_input.on))
		{
			streamer = new ReadableStreamStreamer(_config);
		}
		else if ((global.File && _input instanceof File) || _input instanceof Object)	// ...Safari. (see issue #106)
			streamer = new FileStreamer(_config);

		return streamer.stream(_input);
	}






	function JsonToCsv(_input, _config)
	{
		// Default configuration

		/** whether to surround every datum with quotes */
		var _quotes = false;

		/** whether to write headers */
		var _writeHeader = true;

		/** delimiting character(s) */
		var _delimiter = ',';

		/** newline character(s) */
		var _newline = '\r\n';

		/** quote character */
		var _quoteChar = '"';

		/** escaped quote character, either "" or <config.escapeChar>" */
		var _escapedQuote = _quoteChar + _quoteChar;

		/** whether to skip empty lines */
		var _skipEmptyLines = false;

		/** the columns (keys) we expect when we unparse objects */
		var _columns = null;

		/** whether to prevent outputting cells that can be parsed as formulae by spreadsheet software (Excel and LibreOffice) */
		var _escapeFormulae = false;

		unpackConfig();

		var quoteCharRegex = new RegExp(escapeRegExp(_quoteChar), 'g');

		if (typeof _input === 'string')
			_input = JSON.parse(_input);

		if (Array.isArray(_input))
		{
			if (!_input.length)
				return serialize(_columns, _input, _skipEmptyLines);
			else if (Array.isArray(_input[0]))
				return serialize(null, _input, _skipEmptyLines);
			else if (typeof _input[0] === 'object')
				return serialize(_columns || Object.keys(_input[0]), _input, _skipEmptyLines);
		}
		else if (typeof _input === 'object')
		{
			if (typeof _input.data === 'string')
				_input.data = JSON.parse(_input.data);

			if (Array.isArray(_input.data))
			{
				if (!_input.fields)
					_input.fields = _input.meta && _input.meta.fields || _columns;

				if (!_input.fields)
					_input.fields =  Array.isArray(_input.data[0])
						? _input.fields
						: typeof _input.data[0] === 'object'
							? Object.keys(_input.data[0])
							: [];

				if (!(Array.isArray(_input.data[0])) && typeof _input.data[0] !== 'object')
					_input.data = [_input.data];	// handles input like [1,2,3] or ['asdf']
			}

			return serialize(_input.fields || [], _input.data || [], _skipEmptyLines);
		}

		// Default (any valid paths should return before this)
		throw new Error('Unable to serialize unrecognized input');


		function unpackConfig()
		{
			if (typeof _config !== 'object')
				return;

			if (typeof _config.delimiter === 'string'
                && !Papa.BAD_DELIMITERS.filter(function(value) { return _config.delimiter.indexOf(value) !== -1; }).length)
			{
				_delimiter = _config.delimiter;
			}

			if (typeof _config.quotes === 'boolean'
				|| typeof _config.quotes === 'function'
				|| Array.isArray(_config.quotes))
				_quotes = _config.quotes;

			if (typeof _config.skipEmptyLines === 'boolean'
				|| typeof _config.skipEmptyLines === 'string')
				_skipEmptyLines = _config.skipEmptyLines;

			if (typeof _config.newline === 'string')
				_newline = _config.newline;

			if (typeof _config.quoteChar === 'string') {
				_quoteChar = _config.quoteChar;
				_escapedQuote = _quoteChar + _quoteChar;
			}

			if (typeof _config.header === 'boolean')
				_writeHeader = _config.header;

			if (Array.isArray(_config.columns)) {

				if (_config.columns.length === 0) throw new Error('Option columns is empty');

				_columns = _config.columns;
			}

			if (_config.escapeChar !== undefined) {
				_escapedQuote = _config.escapeChar + _quoteChar;
			}

			if (_config.escapeFormulae instanceof RegExp) {
				_escapeFormulae = _config.escapeFormulae;
			} else if (typeof _config.escapeFormulae === 'boolean' && _config.escapeFormulae) {
				_escapeFormulae =  /^[=+\-@\t\r].*$/;
			}
		}

		/** The double for loop that iterates the data and writes out a CSV string including header row */
		function serialize(fields, data, skipEmptyLines)
		{
			var csv = '';

			if (typeof fields === 'string')
				fields = JSON.parse(fields);
			if (typeof data === 'string')
				data = JSON.parse(data);

			var hasHeader = Array.isArray(fields) && fields.length > 0;
			var dataKeyedByField = !(Array.isArray(data[0]));

			// If there a header row, write it first
			if (hasHeader && _writeHeader)
			{
				for (var i = 0; i < fields.length; i++)
				{
					if (i > 0)
						csv += _delimiter;
					csv += safe(fields[i], i);
				}
				if (data.length > 0)
					csv += _newline;
			}

			// Then write out the data
			for (var row = 0; row < data.length; row++)
			{
				var maxCol = hasHeader ? fields.length : data[row].length;

				var emptyLine = false;
				var nullLine = hasHeader ? Object.keys(data[row]).length === 0 : data[row].length === 0;
				if (skipEmptyLines && !hasHeader)
				{
					emptyLine = skipEmptyLines === 'greedy' ? data[row].join('').trim() === '' : data[row].length === 1 && (data[row][0] === null || data[row][0] === undefined || data[row][0].length === 0);
				}
				if (skipEmptyLines === 'greedy' && hasHeader) {
					var line = [];
					for (var c = 0; c < maxCol; c++) {
						var cx = dataKeyedByField ? fields[c] : c;
						line.push(data[row][cx]);
					}
					emptyLine = line.join('').trim() === '';
				}
				if (!emptyLine)
				{
					for (var col = 0; col < maxCol; col++)
					{
						if (col > 0 && !nullLine)
							csv += _delimiter;
						var colIdx = hasHeader && dataKeyedByField ? fields[col] : col;
						csv += safe(data[row][colIdx], col);
					}
					if (row < data.length - 1 && (!skipEmptyLines || (maxCol > 0 && !nullLine)))
					{
						csv += _newline;
					}
				}
			}
			return csv;
		}

		/** Encloses a value around quotes if needed (makes a value safe for CSV insertion) */
		function safe(str, col)
		{
			if (typeof str === 'undefined' || str === null)
				return '';

			if (str.constructor === Date)
			{
				// Return empty string for invalid dates
				if (isNaN(str.getTime()))
					return '';
				return str.toISOString();
			}

			var needsQuotes = false;
			var strValue = str.toString();

			// Exclude numeric and boolean primitives, but check the serialized text of objects.
			if (_escapeFormulae && typeof str !== 'number' && typeof str !== 'bigint' // eslint-disable-line valid-typeof
				&& typeof str !== 'boolean' && _escapeFormulae.test(strValue)) {
				strValue = "'" + strValue;
				str = strValue;
				needsQuotes = true;
			}
			var escapedQuoteStr = strValue.replace(quoteCharRegex, _escapedQuote);

			needsQuotes = needsQuotes
							|| _quotes === true
							|| (typeof _quotes === 'function' && _quotes(str, col))
							|| (Array.isArray(_quotes) && _quotes[col])
							|| hasAny(escapedQuoteStr, Papa.BAD_DELIMITERS)
							|| escapedQuoteStr.indexOf(_delimiter) > -1
							|| strValue.indexOf(_quoteChar) > -1
							|| escapedQuoteStr.charAt(0) === ' '
							|| escapedQuoteStr.charAt(escapedQuoteStr.length - 1) === ' ';

			return needsQuotes ? _quoteChar + escapedQuoteStr + _quoteChar : escapedQuoteStr;
		}

		function hasAny(str, substrings)
		{
			for (var i = 0; i < substrings.length; i++)
				if (str.indexOf(substrings[i]) > -1)
					return true;
			return false;
		}
	}


	/** ChunkStreamer is the base prototype for various streamer implementations. */
	function ChunkStreamer(config)
	{
		this._handle = null;
		this._finished = false;
		this._completed = false;
		this._halted = false;
		this._input = null;
		this._baseIndex = 0;
		this._partialLine = '';
		this._rowCount = 0;
		this._start = 0;
		this._nextChunk = null;
		this.isFirstChunk = true;
		this._completeResults = {
			data: [],
			errors: [],
			meta: {}
		};
		replaceConfig.call(this, config);

		this.parseChunk = function(chunk, isFakeChunk)
		{
			// First chunk pre-processing
			const skipFirstNLines = parseInt(this._config.skipFirstNLines) || 0;
			if (this.isFirstChunk && skipFirstNLines > 0) {
				let _newline = this._config.newline;
				if (!_newline) {
					const quoteChar = this._config.quoteChar || '"';
					_newline = this._handle.guessLineEndings(chunk, quoteChar);
				}
				const splitChunk = chunk.split(_newline);
				chunk = [...splitChunk.slice(skipFirstNLines)].join(_newline);
			}
			if (this.isFirstChunk && isFunction(this._config.beforeFirstChunk))
			{
				var modifiedChunk = this._config.beforeFirstChunk(chunk);
				if (modifiedChunk !== undefined)
					chunk = modifiedChunk;
			}
			this.isFirstChunk = false;
			this._halted = false;

			// Rejoin the line we likely just split in two by chunking the file
			var aggregate = this._partialLine + chunk;
			this._partialLine = '';
			var results = this._handle.parse(aggregate, this._baseIndex, !this._finished);

			if (this._handle.paused() || this._handle.aborted()) {
				this._halted = true;
				return;
			}

			var lastIndex = results.meta.cursor;

			if (!this._finished)
			{
				this._partialLine = aggregate.substring(lastIndex - this._baseIndex);
				this._baseIndex = lastIndex;
			}

			if (results && results.data)
				this._rowCount += results.data.length;

			var finishedIncludingPreview = this._finished || (this._config.preview && this._rowCount >= this._config.preview);

			if (IS_PAPA_WORKER)
			{
				global.postMessage({
					results: results,
					workerId: Papa.WORKER_ID,
					finished: finishedIncludingPreview
				});
			}
			else if (isFunction(this._config.chunk) && !isFakeChunk)
			{
				this._config.chunk(results, this._handle);
				if (this._handle.paused() || this._handle.aborted()) {
					this._halted = true;
					return;
				}
				results = undefined;
				this._completeResults = undefined;
			}

			if (!this._config.step && !this._config.chunk) {
				this._completeResults.data = this._completeResults.data.concat(results.data);
				this._completeResults.errors = this._completeResults.errors.concat(results.errors);
				this._completeResults.meta = results.meta;
			}

			if (!this._completed && finishedIncludingPreview && isFunction(this._config.complete) && (!results || !results.meta.aborted)) {
				this._config.complete(this._completeResults, this._input);
				this._completed = true;
			}

			if (!finishedIncludingPreview && (!results || !results.meta.paused))
				this._nextChunk();

			return results;
		};

		this._sendError = function(error)
		{
			if (isFunction(this._config.error))
				this._config.error(error);
			else if (IS_PAPA_WORKER && this._config.error)
			{
				global.postMessage({
					workerId: Papa.WORKER_ID,
					error: error,
					finished: false
				});
			}
		};

		function replaceConfig(config)
		{
			// Deep-copy the config so we can edit it
			var configCopy = copy(config);
			configCopy.chunkSize = parseInt(configCopy.chunkSize);	// parseInt VERY important so we don't concatenate strings!
			if (!config.step && !config.chunk)
				configCopy.chunkSize = null;  // disable Range header if not streaming; bad values break IIS - see issue #196
			this._handle = new ParserHandle(configCopy);
			this._handle.streamer = this;
			this._config = configCopy;	// persist the copy to the caller
		}
	}


	function NetworkStreamer(config)
	{
		config = config || {};
		if (!config.chunkSize)
			config.chunkSize = Papa.RemoteChunkSize;
		ChunkStreamer.call(this, config);

		var xhr;

		if (IS_WORKER)
		{
			this._nextChunk = function()
			{
				this._readChunk();
				this._chunkLoaded();
			};
		}
		else
		{
			this._nextChunk = function()
			{
				this._readChunk();
			};
		}

		this.stream = function(url)
		{
			this._input = url;
			this._nextChunk();	// Starts streaming
		};

		this._readChunk = function()
		{
			if (this._finished)
			{
				this._chunkLoaded();
				return;
			}

			xhr = new XMLHttpRequest();

			if (this._config.withCredentials)
			{
				xhr.withCredentials = this._config.withCredentials;
			}

			if (!IS_WORKER)
			{
				xhr.onload = bindFunction(this._chunkLoaded, this);
				xhr.onerror = bindFunction(this._chunkError, this);
			}

			xhr.ontimeout = bindFunction(this._chunkTimeout, this);

			xhr.open(this._config.downloadRequestBody ? 'POST' : 'GET', this._input, !IS_WORKER);
			// Timeout is only supported for asynchronous requests
			if (this._config.downloadTimeout && !IS_WORKER)
			{
				xhr.timeout = this._config.downloadTimeout;
			}
			// Headers can only be set when once the request state is OPENED
			if (this._config.downloadRequestHeaders)
			{
				var headers = this._config.downloadRequestHeaders;

				for (var headerName in headers)
				{
					xhr.setRequestHeader(headerName, headers[headerName]);
				}
			}

			if (this._config.chunkSize)
			{
				var end = this._start + this._config.chunkSize - 1;	// minus one because byte range is inclusive
				xhr.setRequestHeader('Range', 'bytes=' + this._start + '-' + end);
			}

			try {
				xhr.send(this._config.downloadRequestBody);
			}
			catch (err) {
				this._chunkError(err.message);
			}

			if (IS_WORKER && xhr.status === 0)
				this._chunkError();
		};

		this._chunkLoaded = function()
		{
			if (xhr.readyState !== 4)
				return;

			if (xhr.status < 200 || xhr.status >= 400)
			{
				this._chunkError();
				return;
			}

			// Use chunckSize as it may be a diference on reponse lentgh due to characters with more than 1 byte
			this._start += this._config.chunkSize ? this._config.chunkSize : xhr.responseText.length;
			this._finished = !this._config.chunkSize || this._start >= getFileSize(xhr);
			this.parseChunk(xhr.responseText);
		};

		this._chunkError = function(errorMessage)
		{
			var errorText = xhr.statusText || errorMessage;
			this._sendError(new Error(errorText));
		};

		this._chunkTimeout = function()
		{
			this._chunkError('Request timed out after ' + this._config.downloadTimeout + 'ms');
		};

		function getFileSize(xhr)
		{
			var contentRange = xhr.getResponseHeader('Content-Range');
			if (contentRange === null) { // no content range, then finish!
				return -1;
			}
			return parseInt(contentRange.substring(contentRange.lastIndexOf('/') + 1));
		}
	}
	NetworkStreamer.prototype = Object.create(ChunkStreamer.prototype);
	NetworkStreamer.prototype.constructor = NetworkStreamer;


	function FileStreamer(config)
	{
		config = config || {};
		if (!config.chunkSize)
			config.chunkSize = Papa.LocalChunkSize;
		ChunkStreamer.call(this, config);

		var reader, slice;

		// FileReader is better than FileReaderSync (even in worker) - see http://stackoverflow.com/q/24708649/1048862
		// But Firefox is a pill, too - see issue #76: https://github.com/mholt/PapaParse/issues/76
		var usingAsyncReader = typeof FileReader !== 'undefined';	// Safari doesn't consider it a function - see issue #105

		this.stream = function(file)
		{
			this._input = file;
			slice = file.slice || file.webkitSlice || file.mozSlice;

			if (usingAsyncReader)
			{
				reader = new FileReader();		// Preferred method of reading files, even in workers
				reader.onload = bindFunction(this._chunkLoaded, this);
				reader.onerror = bindFunction(this._chunkError, this);
			}
			else
				reader = new FileReaderSync();	// Hack for running in a web worker in Firefox

			this._nextChunk();	// Starts streaming
		};

		this._nextChunk = function()
		{
			if (!this._finished && (!this._config.preview || this._rowCount < this._config.preview))
				this._readChunk();
		};

		this._readChunk = function()
		{
			var input = this._input;
			if (this._config.chunkSize)
			{
				var end = Math.min(this._start + this._config.chunkSize, this._input.size);
				input = slice.call(input, this._start, end);
			}
			var txt = reader.readAsText(input, this._config.encoding);
			if (!usingAsyncReader)
				this._chunkLoaded({ target: { result: txt } });	// mimic the async signature
		};

		this._chunkLoaded = function(event)
		{
			// Very important to increment start each time before handling results
			this._start += this._config.chunkSize;
			this._finished = !this._config.chunkSize || this._start >= this._input.size;
			this.parseChunk(event.target.result);
		};

		this._chunkError = function()
		{
			this._sendError(reader.error);
		};

	}
	FileStreamer.prototype = Object.create(ChunkStreamer.prototype);
	FileStreamer.prototype.constructor = FileStreamer;


	function StringStreamer(config)
	{
		config = config || {};
		ChunkStreamer.call(this, config);

		var remaining;
		this.stream = function(s)
		{
			remaining = s;
			return this._nextChunk();
		};
		this._nextChunk = function()
		{
			if (this._finished) return;
			var size = this._config.chunkSize;
			var chunk;
			if(size) {
				chunk = remaining.substring(0, size);
				remaining = remaining.substring(size);
			} else {
				chunk = remaining;
				remaining = '';
			}
			this._finished = !remaining;
			return this.parseChunk(chunk);
		};
	}
	StringStreamer.prototype = Object.create(StringStreamer.prototype);
	StringStreamer.prototype.constructor = StringStreamer;


	function ReadableStreamStreamer(config)
	{
		config = config || {};

		ChunkStreamer.call(this, config);

		var queue = [];
		var parseOnData = true;
		var streamHasEnded = false;

		this.pause = function()
		{
			ChunkStreamer.prototype.pause.apply(this, arguments);
			this._input.pause();
		};

		this.resume = function()
		{
			ChunkStreamer.prototype.resume.apply(this, arguments);
			this._input.resume();
		};

		this.stream = function(stream)
		{
			this._input = stream;

			this._input.on('data', this._streamData);
			this._input.on('end', this._streamEnd);
			this._input.on('error', this._streamError);
		};

		this._checkIsFinished = function()
		{
			if (streamHasEnded && queue.length === 1) {
				this._finished = true;
			}
		};

		this._nextChunk = function()
		{
			this._checkIsFinished();
			if (queue.length)
			{
				this.parseChunk(queue.shift());
			}
			else
			{
				parseOnData = true;
			}
		};

		this._streamData = bindFunction(function(chunk)
		{
			try
			{
				queue.push(typeof chunk === 'string' ? chunk : chunk.toString(this._config.encoding));

				if (parseOnData)
				{
					parseOnData = false;
					this._checkIsFinished();
					this.parseChunk(queue.shift());
				}
			}
			catch (error)
			{
				this._streamError(error);
			}
		}, this);

		this._streamError = bindFunction(function(error)
		{
			this._streamCleanUp();
			this._sendError(error);
		}, this);

		this._streamEnd = bindFunction(function()
		{
			this._streamCleanUp();
			streamHasEnded = true;
			this._streamData('');
		}, this);

		this._streamCleanUp = bindFunction(function()
		{
			this._input.removeListener('data', this._streamData);
			this._input.removeListener('end', this._streamEnd);
			this._input.removeListener('error', this._streamError);
		}, this);
	}
	ReadableStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
	ReadableStreamStreamer.prototype.constructor = ReadableStreamStreamer;


	function DuplexStreamStreamer(_config) {
		var Duplex = (__nccwpck_require__(2203).Duplex);
		var config = copy(_config);
		var parseOnWrite = true;
		var writeStreamHasFinished = false;
		var parseCallbackQueue = [];
		var stream = null;

		this._onCsvData = function(results)
		{
			var data = results.data;
			if (!stream.push(data) && !this._handle.paused()) {
				// the writeable consumer buffer has filled up
				// so we need to pause until more items
				// can be processed
				this._handle.pause();
			}
		};

		this._onCsvComplete = function()
		{
			// node will finish the read stream when
			// null is pushed
			stream.push(null);
		};

		config.step = bindFunction(this._onCsvData, this);
		config.complete = bindFunction(this._onCsvComplete, this);
		ChunkStreamer.call(this, config);

		this._nextChunk = function()
		{
			if (writeStreamHasFinished && parseCallbackQueue.length === 1) {
				this._finished = true;
			}
			if (parseCallbackQueue.length) {
				parseCallbackQueue.shift()();
			} else {
				parseOnWrite = true;
			}
		};

		this._addToParseQueue = function(chunk, callback)
		{
			// add to queue so that we can indicate
			// completion via callback
			// node will automatically pause the incoming stream
			// when too many items have been added without their
			// callback being invoked
			parseCallbackQueue.push(bindFunction(function() {
				this.parseChunk(typeof chunk === 'string' ? chunk : chunk.toString(config.encoding));
				if (isFunction(callback)) {
					return callback();
				}
			}, this));
			if (parseOnWrite) {
				parseOnWrite = false;
				this._nextChunk();
			}
		};

		this._onRead = function()
		{
			if (this._handle.paused()) {
				// the writeable consumer can handle more data
				// so resume the chunk parsing
				this._handle.resume();
			}
		};

		this._onWrite = function(chunk, encoding, callback)
		{
			this._addToParseQueue(chunk, callback);
		};

		this._onWriteComplete = function()
		{
			writeStreamHasFinished = true;
			// have to write empty string
			// so parser knows its done
			this._addToParseQueue('');
		};

		this.getStream = function()
		{
			return stream;
		};
		stream = new Duplex({
			readableObjectMode: true,
			decodeStrings: false,
			read: bindFunction(this._onRead, this),
			write: bindFunction(this._onWrite, this)
		});
		stream.once('finish', bindFunction(this._onWriteComplete, this));
	}
	if (typeof PAPA_BROWSER_CONTEXT === 'undefined') {
		DuplexStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
		DuplexStreamStreamer.prototype.constructor = DuplexStreamStreamer;
	}


	// Use one ParserHandle per entire CSV file or string
	function ParserHandle(_config)
	{
		// One goal is to minimize the use of regular expressions...
		var MAX_FLOAT = Math.pow(2, 53);
		var MIN_FLOAT = -MAX_FLOAT;
		var FLOAT = /^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/;
		var ISO_DATE = /^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/;
		var self = this;
		var _stepCounter = 0;	// Number of times step was called (number of rows parsed)
		var _rowCounter = 0;	// Number of rows that have been parsed so far
		var _input;				// The input being parsed
		var _parser;			// The core parser being used
		var _paused = false;	// Whether we are paused or not
		var _aborted = false;	// Whether the parser has aborted or not
		var _delimiterError;	// Temporary state between delimiter detection and processing results
		var _fields = [];		// Fields are from the header row of the input, if there is one
		var _results = {		// The last results returned from the parser
			data: [],
			errors: [],
			meta: {}
		};

		if (isFunction(_config.step))
		{
			var userStep = _config.step;
			_config.step = function(results)
			{
				_results = results;

				if (needsHeaderRow())
					processResults();
				else	// only call user's step function after header row
				{
					processResults();

					// It's possbile that this line was empty and there's no row here after all
					if (_results.data.length === 0)
						return;

					_stepCounter += results.data.length;
					if (_config.preview && _stepCounter > _config.preview)
						_parser.abort();
					else {
						_results.data = _results.data[0];
						userStep(_results, self);
					}
				}
			};
		}

		/**
		 * Parses input. Most users won't need, and shouldn't mess with, the baseIndex
		 * and ignoreLastRow parameters. They are used by streamers (wrapper functions)
		 * when an input comes in multiple chunks, like from a file.
		 */
		this.parse = function(input, baseIndex, ignoreLastRow)
		{
			var quoteChar = _config.quoteChar || '"';
			if (!_config.newline)
				_config.newline = this.guessLineEndings(input, quoteChar);

			_delimiterError = false;
			if (!_config.delimiter)
			{
				var delimGuess = guessDelimiter(input, _config.newline, _config.skipEmptyLines, _config.comments, _config.delimitersToGuess);
				if (delimGuess.successful)
					_config.delimiter = delimGuess.bestDelimiter;
				else
				{
					_delimiterError = true;	// add error after parsing (otherwise it would be overwritten)
					_config.delimiter = Papa.DefaultDelimiter;
				}
				_results.meta.delimiter = _config.delimiter;
			}
			else if(isFunction(_config.delimiter))
			{
				_config.delimiter = _config.delimiter(input);
				_results.meta.delimiter = _config.delimiter;
			}

			var parserConfig = copy(_config);
			// Tell the parser the header instead of reguessing on each chunk
			parserConfig.header = needsHeaderRow();
			if (_config.preview && _config.header)
				parserConfig.preview++;	// to compensate for header row

			_input = input;
			_parser = new Parser(parserConfig);
			_results = _parser.parse(_input, baseIndex, ignoreLastRow);
			processResults();
			return _paused ? { meta: { paused: true } } : (_results || { meta: { paused: false } });
		};

		this.paused = function()
		{
			return _paused;
		};

		this.pause = function()
		{
			_paused = true;
			_parser.abort();

			// If it is streaming via "chunking", the reader will start appending correctly already so no need to substring,
			// otherwise we can get duplicate content within a row
			_input = isFunction(_config.chunk) ? "" : _input.substring(_parser.getCharIndex());
		};

		this.resume = function()
		{
			if(self.streamer._halted) {
				_paused = false;
				self.streamer.parseChunk(_input, true);
			} else {
				// Bugfix: #636 In case the processing hasn't halted yet
				// wait for it to halt in order to resume
				setTimeout(self.resume, 3);
			}
		};

		this.aborted = function()
		{
			return _aborted;
		};

		this.abort = function()
		{
			_aborted = true;
			_parser.abort();
			_results.meta.aborted = true;
			if (isFunction(_config.complete))
				_config.complete(_results);
			_input = '';
		};

		this.guessLineEndings = function(input, quoteChar)
		{
			input = input.substring(0, 1024 * 1024);	// max length 1 MB
			// Replace all the text inside quotes
			var re = new RegExp(escapeRegExp(quoteChar) + '([^]*?)' + escapeRegExp(quoteChar), 'gm');
			input = input.replace(re, '');

			var r = input.split('\r');

			var n = input.split('\n');

			var nAppearsFirst = (n.length > 1 && n[0].length < r[0].length);

			if (r.length === 1 || nAppearsFirst)
				return '\n';

			var numWithN = 0;
			for (var i = 0; i < r.length; i++)
			{
				if (r[i][0] === '\n')
					numWithN++;
			}

			return numWithN >= r.length / 2 ? '\r\n' : '\r';
		};

		function testEmptyLine(s) {
			return _config.skipEmptyLines === 'greedy' ? s.join('').trim() === '' : s.length === 1 && s[0].length === 0;
		}

		function testFloat(s) {
			if (FLOAT.test(s)) {
				var floatValue = parseFloat(s);
				if (floatValue > MIN_FLOAT && floatValue < MAX_FLOAT) {
					return true;
				}
			}
			return false;
		}

		function processResults()
		{
			if (_results && _delimiterError)
			{
				addError('Delimiter', 'UndetectableDelimiter', 'Unable to auto-detect delimiting character; defaulted to \'' + Papa.DefaultDelimiter + '\'');
				_delimiterError = false;
			}

			if (_config.skipEmptyLines)
			{
				_results.data = _results.data.filter(function(d) {
					return !testEmptyLine(d);
				});
			}

			if (needsHeaderRow())
				fillHeaderFields();

			return applyHeaderAndDynamicTypingAndTransformation();
		}

		function needsHeaderRow()
		{
			return _config.header && _fields.length === 0;
		}

		function fillHeaderFields()
		{
			if (!_results)
				return;

			function addHeader(header)
			{
				_fields.push(header);
			}

			if (Array.isArray(_results.data[0]))
			{
				for (var i = 0; needsHeaderRow() && i < _results.data.length; i++)
					_results.data[i].forEach(addHeader);

				_results.data.splice(0, 1);
			}
			// if _results.data[0] is not an array, we are in a step where _results.data is the row.
			else
				_results.data.forEach(addHeader);
		}

		function shouldApplyDynamicTyping(field) {
			// Cache function values to avoid calling it for each row
			if (_config.dynamicTypingFunction && _config.dynamicTyping[field] === undefined) {
				_config.dynamicTyping[field] = _config.dynamicTypingFunction(field);
			}
			return (_config.dynamicTyping[field] || _config.dynamicTyping) === true;
		}

		function parseDynamic(field, value)
		{
			if (shouldApplyDynamicTyping(field))
			{
				if (value === 'true' || value === 'TRUE')
					return true;
				else if (value === 'false' || value === 'FALSE')
					return false;
				else if (testFloat(value))
					return parseFloat(value);
				else if (ISO_DATE.test(value))
					return new Date(value);
				else
					return (value === '' ? null : value);
			}
			return value;
		}

		function applyHeaderAndDynamicTypingAndTransformation()
		{
			if (!_results || (!_config.header && !_config.dynamicTyping && !_config.transform))
				return _results;

			function processRow(rowSource, i)
			{
				var row = _config.header ? {} : [];

				var j;
				for (j = 0; j < rowSource.length; j++)
				{
					var field = j;
					var value = rowSource[j];

					if (_config.header)
						field = j >= _fields.length ? '__parsed_extra' : _fields[j];

					if (_config.transform)
						value = _config.transform(value,field);

					value = parseDynamic(field, value);

					if (field === '__parsed_extra')
					{
						row[field] = row[field] || [];
						row[field].push(value);
					}
					else
						row[field] = value;
				}


				if (_config.header)
				{
					if (j > _fields.length)
						addError('FieldMismatch', 'TooManyFields', 'Too many fields: expected ' + _fields.length + ' fields but parsed ' + j, _rowCounter + i);
					else if (j < _fields.length)
						addError('FieldMismatch', 'TooFewFields', 'Too few fields: expected ' + _fields.length + ' fields but parsed ' + j, _rowCounter + i);
				}

				return row;
			}

			var incrementBy = 1;
			if (!_results.data.length || Array.isArray(_results.data[0]))
			{
				_results.data = _results.data.map(processRow);
				incrementBy = _results.data.length;
			}
			else
				_results.data = processRow(_results.data, 0);


			if (_config.header && _results.meta)
				_results.meta.fields = _fields;

			_rowCounter += incrementBy;
			return _results;
		}

		function guessDelimiter(input, newline, skipEmptyLines, comments, delimitersToGuess) {
			var bestDelim, bestDelta, fieldCountPrevRow, maxFieldCount;

			delimitersToGuess = delimitersToGuess || [',', '\t', '|', ';', Papa.RECORD_SEP, Papa.UNIT_SEP];

			for (var i = 0; i < delimitersToGuess.length; i++) {
				var delim = delimitersToGuess[i];
				var delta = 0, avgFieldCount = 0, emptyLinesCount = 0;
				fieldCountPrevRow = undefined;

				var preview = new Parser({
					comments: comments,
					delimiter: delim,
					newline: newline,
					preview: 10
				}).parse(input);

				for (var j = 0; j < preview.data.length; j++) {
					if (skipEmptyLines && testEmptyLine(preview.data[j])) {
						emptyLinesCount++;
						continue;
					}
					var fieldCount = preview.data[j].length;
					avgFieldCount += fieldCount;

					if (typeof fieldCountPrevRow === 'undefined') {
						fieldCountPrevRow = fieldCount;
						continue;
					}
					else if (fieldCount > 0) {
						delta += Math.abs(fieldCount - fieldCountPrevRow);
						fieldCountPrevRow = fieldCount;
					}
				}

				if (preview.data.length > 0)
					avgFieldCount /= (preview.data.length - emptyLinesCount);

				// Lowest delta (most consistent field count across rows) wins; average
				// field count only breaks ties between equally consistent delimiters.
				if (avgFieldCount > 1.99 && (typeof bestDelta === 'undefined'
					|| delta < bestDelta
					|| (delta === bestDelta && avgFieldCount > maxFieldCount))) {
					bestDelta = delta;
					bestDelim = delim;
					maxFieldCount = avgFieldCount;
				}
			}

			_config.delimiter = bestDelim;

			return {
				successful: !!bestDelim,
				bestDelimiter: bestDelim
			};
		}

		function addError(type, code, msg, row)
		{
			var error = {
				type: type,
				code: code,
				message: msg
			};
			if(row !== undefined) {
				error.row = row;
			}
			_results.errors.push(error);
		}
	}

	/** https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Regular_Expressions */
	function escapeRegExp(string)
	{
		return string.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'); // $& means the whole matched string
	}

	/** The core parser implements speedy and correct CSV parsing */
	function Parser(config)
	{
		// Unpack the config object
		config = config || {};
		var delim = config.delimiter;
		var newline = config.newline;
		var comments = config.comments;
		var step = config.step;
		var preview = config.preview;
		var fastMode = config.fastMode;
		var quoteChar;
		var renamedHeaders = null;
		var headerParsed = false;

		if (config.quoteChar === undefined || config.quoteChar === null) {
			quoteChar = '"';
		} else {
			quoteChar = config.quoteChar;
		}
		var escapeChar = quoteChar;
		if (config.escapeChar !== undefined) {
			escapeChar = config.escapeChar;
		}

		// Delimiter must be valid
		if (typeof delim !== 'string'
			|| delim === ''
			|| Papa.BAD_DELIMITERS.indexOf(delim) > -1)
			delim = ',';

		// Comment character must be valid
		if (comments === delim)
			throw new Error('Comment character same as delimiter');
		else if (comments === true)
			comments = '#';
		else if (typeof comments !== 'string'
			|| Papa.BAD_DELIMITERS.indexOf(comments) > -1)
			comments = false;

		// Newline must be valid: \r, \n, or \r\n
		if (newline !== '\n' && newline !== '\r' && newline !== '\r\n')
			newline = '\n';

		// We're gonna need these at the Parser scope
		var cursor = 0;
		var aborted = false;

		this.parse = function(input, baseIndex, ignoreLastRow)
		{
			// For some reason, in Chrome, this speeds things up (!?)
			if (typeof input !== 'string')
				throw new Error('Input must be a string');

			// We don't need to compute some of these every time parse() is called,
			// but having them in a more local scope seems to perform better
			var inputLen = input.length,
				delimLen = delim.length,
				newlineLen = newline.length,
				commentsLen = comments.length;
			var stepIsFunction = isFunction(step);

			// Establish starting state
			cursor = 0;
			var data = [], errors = [], row = [], lastCursor = 0;

			if (!input)
				return returnable();

			if (fastMode || (fastMode !== false && input.indexOf(quoteChar) === -1))
			{
				var rows = input.split(newline);
				for (var i = 0; i < rows.length; i++)
				{
					row = rows[i];
					cursor += row.length;

					if (i !== rows.length - 1)
						cursor += newline.length;
					else if (ignoreLastRow)
						return returnable();
					if (comments && row.substring(0, commentsLen) === comments)
						continue;
					if (stepIsFunction)
					{
						data = [];
						pushRow(row.split(delim));
						doStep();
						if (aborted)
							return returnable();
					}
					else
						pushRow(row.split(delim));
					if (preview && i >= preview)
					{
						data = data.slice(0, preview);
						return returnable(true);
					}
				}
				return returnable();
			}

			var nextDelim = input.indexOf(delim, cursor);
			var nextNewline = input.indexOf(newline, cursor);
			var quoteCharRegex = new RegExp(escapeRegExp(escapeChar) + escapeRegExp(quoteChar), 'g');
			var quoteSearch = input.indexOf(quoteChar, cursor);

			// Parser loop
			for (;;)
			{
				// Field has opening quote
				if (input[cursor] === quoteChar)
				{
					// Start our search for the closing quote where the cursor is
					quoteSearch = cursor;

					// Skip the opening quote
					cursor++;

					for (;;)
					{
						// Find closing quote
						quoteSearch = input.indexOf(quoteChar, quoteSearch + 1);

						//No other quotes are found - no other delimiters
						if (quoteSearch === -1)
						{
							if (!ignoreLastRow) {
								// No closing quote... what a pity
								errors.push({
									type: 'Quotes',
									code: 'MissingQuotes',
									message: 'Quoted field unterminated',
									row: data.length,	// row has yet to be inserted
									index: cursor
								});
							}
							return finish();
						}

						// Closing quote at EOF
						if (quoteSearch === inputLen - 1)
						{
							var value = input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar);
							return finish(value);
						}

						// If this quote is escaped, it's part of the data; skip it
						// If the quote character is the escape character, then check if the next character is the escape character
						if (quoteChar === escapeChar &&  input[quoteSearch + 1] === escapeChar)
						{
							quoteSearch++;
							continue;
						}

						// If the quote character is not the escape character, then check if the previous character was the escape character
						if (quoteChar !== escapeChar && quoteSearch !== 0 && input[quoteSearch - 1] === escapeChar)
						{
							continue;
						}

						if(nextDelim !== -1 && nextDelim < (quoteSearch + 1)) {
							nextDelim = input.indexOf(delim, (quoteSearch + 1));
						}
						if(nextNewline !== -1 && nextNewline < (quoteSearch + 1)) {
							nextNewline = input.indexOf(newline, (quoteSearch + 1));
						}
						// Check up to nextDelim or nextNewline, whichever is closest
						var checkUpTo = nextNewline === -1 ? nextDelim : Math.min(nextDelim, nextNewline);
						var spacesBetweenQuoteAndDelimiter = extraSpaces(checkUpTo);

						// Closing quote followed by delimiter or 'unnecessary spaces + delimiter'
						if (input.substr(quoteSearch + 1 + spacesBetweenQuoteAndDelimiter, delimLen) === delim)
						{
							row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
							cursor = quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen;

							// If char after following delimiter is not quoteChar, we find next quote char position
							if (input[quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen] !== quoteChar)
							{
								quoteSearch = input.indexOf(quoteChar, cursor);
							}
							if (nextDelim !== -1 && nextDelim < cursor)
								nextDelim = input.indexOf(delim, cursor);
							if (nextNewline !== -1 && nextNewline < cursor)
								nextNewline = input.indexOf(newline, cursor);
							break;
						}

						var spacesBetweenQuoteAndNewLine = extraSpaces(nextNewline);

						// Closing quote followed by newline or 'unnecessary spaces + newLine'
						if (input.substring(quoteSearch + 1 + spacesBetweenQuoteAndNewLine, quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen) === newline)
						{
							row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
							saveRow(quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen);
							// Only search again if we skipped a delimiter in the quoted field.
							if (nextDelim !== -1 && nextDelim < cursor)
								nextDelim = input.indexOf(delim, cursor);
							quoteSearch = input.indexOf(quoteChar, cursor);	// we search for first quote in next line

							if (stepIsFunction)
							{
								doStep();
								if (aborted)
									return returnable();
							}

							if (preview && data.length >= preview)
								return returnable(true);

							break;
						}


						// Checks for valid closing quotes are complete (escaped quotes or quote followed by EOF/delimiter/newline) -- assume these quotes are part of an invalid text string
						errors.push({
							type: 'Quotes',
							code: 'InvalidQuotes',
							message: 'Trailing quote on quoted field is malformed',
							row: data.length,	// row has yet to be inserted
							index: cursor
						});

						quoteSearch++;
						continue;

					}

					continue;
				}

				// Comment found at start of new line
				if (comments && row.length === 0 && input.substring(cursor, cursor + commentsLen) === comments)
				{
					if (nextNewline === -1)	// Comment ends at EOF
						return returnable();
					cursor = nextNewline + newlineLen;
					nextNewline = input.indexOf(newline, cursor);
					if (nextDelim !== -1 && nextDelim < cursor)
						nextDelim = input.indexOf(delim, cursor);
					continue;
				}

				// Next delimiter comes before next newline, so we've reached end of field
				if (nextDelim !== -1 && (nextDelim < nextNewline || nextNewline === -1))
				{
					row.push(input.substring(cursor, nextDelim));
					cursor = nextDelim + delimLen;
					// we look for next delimiter char
					nextDelim = input.indexOf(delim, cursor);
					continue;
				}

				// End of row
				if (nextNewline !== -1)
				{
					row.push(input.substring(cursor, nextNewline));
					saveRow(nextNewline + newlineLen);

					if (stepIsFunction)
					{
						doStep();
						if (aborted)
							return returnable();
					}

					if (preview && data.length >= preview)
						return returnable(true);

					continue;
				}

				break;
			}

			return finish();


			function pushRow(row)
			{
				data.push(row);
				lastCursor = cursor;
			}

			/**
             * checks if there are extra spaces after closing quote and given index without any text
             * if Yes, returns the number of spaces
             */
			function extraSpaces(index) {
				var spaceLength = 0;
				if (index !== -1) {
					var textBetweenClosingQuoteAndIndex = input.substring(quoteSearch + 1, index);
					if (textBetweenClosingQuoteAndIndex && textBetweenClosingQuoteAndIndex.trimStart() === '') {
						spaceLength = textBetweenClosingQuoteAndIndex.length;
					}
				}
				return spaceLength;
			}

			/**
			 * Appends the remaining input from cursor to the end into
			 * row, saves the row, calls step, and returns the results.
			 */
			function finish(value)
			{
				if (ignoreLastRow)
					return returnable();
				if (typeof value === 'undefined')
					value = input.substring(cursor);
				row.push(value);
				cursor = inputLen;	// important in case parsing is paused
				pushRow(row);
				if (stepIsFunction)
					doStep();
				return returnable();
			}

			/**
			 * Appends the current row to the results. It sets the cursor
			 * to newCursor and finds the nextNewline. The caller should
			 * take care to execute user's step function and check for
			 * preview and end parsing if necessary.
			 */
			function saveRow(newCursor)
			{
				cursor = newCursor;
				pushRow(row);
				row = [];
				nextNewline = input.indexOf(newline, cursor);
			}

			/** Returns an object with the results, errors, and meta. */
			function returnable(stopped)
			{
				if (config.header && !baseIndex && data.length && !headerParsed)
				{
					const result = data[0];
					const headerCount = Object.create(null);
					const usedHeaders = new Set(result); // To track used headers and avoid duplicates
					let duplicateHeaders = false;

					for (let i = 0; i < result.length; i++) {
						let header = stripBom(result[i]);
						if (isFunction(config.transformHeader))
							header = config.transformHeader(header, i);

						if (!headerCount[header]) {
							headerCount[header] = 1;
							result[i] = header;
						} else {
							let newHeader;
							let suffixCount = headerCount[header];

							// Find a unique new header
							do {
								newHeader = `${header}_${suffixCount}`;
								suffixCount++;
							} while (usedHeaders.has(newHeader));

							usedHeaders.add(newHeader); // Mark this new Header as used
							result[i] = newHeader;
							headerCount[header] = suffixCount;
							duplicateHeaders = true;
							if (renamedHeaders === null) {
								renamedHeaders = {};
							}
							renamedHeaders[newHeader] = header;
						}

						usedHeaders.add(header); // Ensure the original header is marked as used
					}
					if (duplicateHeaders) {
						console.warn('Duplicate headers found and renamed.');
					}
					headerParsed = true;
				}
				return {
					data: data,
					errors: errors,
					meta: {
						delimiter: delim,
						linebreak: newline,
						aborted: aborted,
						truncated: !!stopped,
						cursor: lastCursor + (baseIndex || 0),
						renamedHeaders: renamedHeaders
					}
				};
			}

			/** Executes the user's step function and resets data & errors. */
			function doStep()
			{
				step(returnable());
				data = [];
				errors = [];
			}
		};

		/** Sets the abort flag */
		this.abort = function()
		{
			aborted = true;
		};

		/** Gets the cursor position */
		this.getCharIndex = function()
		{
			return cursor;
		};
	}


	function newWorker()
	{
		if (!Papa.WORKERS_SUPPORTED)
			return false;

		var workerUrl = getWorkerBlob();
		var w = new global.Worker(workerUrl);
		w.onmessage = mainThreadReceivedMessage;
		w.id = workerIdCounter++;
		workers[w.id] = w;
		return w;
	}

	/** Callback when main thread receives a message */
	function mainThreadReceivedMessage(e)
	{
		var msg = e.data;
		var worker = workers[msg.workerId];
		var aborted = false;

		if (msg.error)
			worker.userError(msg.error, msg.file);
		else if (msg.results && msg.results.data)
		{
			var abort = function() {
				aborted = true;
				completeWorker(msg.workerId, { data: [], errors: [], meta: { aborted: true } });
			};

			var handle = {
				abort: abort,
				pause: notImplemented,
				resume: notImplemented
			};

			if (isFunction(worker.userStep))
			{
				for (var i = 0; i < msg.results.data.length; i++)
				{
					worker.userStep({
						data: msg.results.data[i],
						errors: msg.results.errors,
						meta: msg.results.meta
					}, handle);
					if (aborted)
						break;
				}
				delete msg.results;	// free memory ASAP
			}
			else if (isFunction(worker.userChunk))
			{
				worker.userChunk(msg.results, handle, msg.file);
				delete msg.results;
			}
		}

		if (msg.finished && !aborted)
			completeWorker(msg.workerId, msg.results);
	}

	function completeWorker(workerId, results) {
		var worker = workers[workerId];
		if (isFunction(worker.userComplete))
			worker.userComplete(results);
		worker.terminate();
		delete workers[workerId];
	}

	function notImplemented() {
		throw new Error('Not implemented.');
	}

	/** Callback when worker thread receives a message */
	function workerThreadReceivedMessage(e)
	{
		var msg = e.data;

		if (typeof Papa.WORKER_ID === 'undefined' && msg)
			Papa.WORKER_ID = msg.workerId;

		if (typeof msg.input === 'string')
		{
			global.postMessage({
				workerId: Papa.WORKER_ID,
				results: Papa.parse(msg.input, msg.config),
				finished: true
			});
		}
		else if ((global.File && msg.input instanceof File) || msg.input instanceof Object)	// thank you, Safari (see issue #106)
		{
			var results = Papa.parse(msg.input, msg.config);
			if (results)
				global.postMessage({
					workerId: Papa.WORKER_ID,
					results: results,
					finished: true
				});
		}
	}

	/** Makes a deep copy of an array or object (mostly) */
	function copy(obj)
	{
		if (typeof obj !== 'object' || obj === null)
			return obj;
		var cpy = Array.isArray(obj) ? [] : {};
		for (var key in obj)
			cpy[key] = copy(obj[key]);
		return cpy;
	}

	function bindFunction(f, self)
	{
		return function() { f.apply(self, arguments); };
	}
	function isFunction(func)
	{
		return typeof func === 'function';
	}

	return Papa;
}));


/***/ }),

/***/ 1376:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Y_: () => (/* binding */ printReport),
  M9: () => (/* binding */ write),
  x3: () => (/* binding */ writeText)
});

// EXTERNAL MODULE: ./src/host/output.ts
var output = __nccwpck_require__(7921);
// EXTERNAL MODULE: ./src/options/shell-words.ts
var shell_words = __nccwpck_require__(8376);
;// CONCATENATED MODULE: ./src/report/fix-command.ts

/** The generate command that works on the same files, in the same way, as this run. */
function fixCommand(program, settings) {
    const flag = (name, value) => value ? [`--${name}`, value] : [];
    const switches = ['prune', 'force', 'only-new'].filter((name) => settings[name]);
    const folder = settings['working-directory'];
    const words = [
        ...flag('working-directory', folder === '.' ? undefined : folder),
        ...flag('config-file', settings['config-file']),
        ...flag('dialect', settings.dialect),
        ...(settings.exclude ?? []).flatMap((glob) => flag('exclude', glob)),
        ...switches.map((name) => `--${name}`),
        ...flag('base', settings.base),
        ...settings.paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
    ];
    return [program, 'generate', ...words.map(shell_words/* shellQuote */.Z)].join(' ');
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __nccwpck_require__(2794);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __nccwpck_require__(8850);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostics_diagnostic = __nccwpck_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
;// CONCATENATED MODULE: ./src/report/text.ts
// A report for a terminal or a log.




const SEVERITY_STYLES = { error: 'red', warning: 'yellow', notice: 'cyan' };
const DIFF_STYLES = { '+': 'green', '-': 'red', '@': 'cyan' };
const MOST = { findings: 1000, edits: 200, diffLines: 120 };
const EXCERPT_WIDTH = 140;
/** The line with the place underlined, cut to the part round it. */
function excerptLines({ excerpt, line, column = 1, endColumn = column, severity }, paint) {
    if (!excerpt || line === undefined)
        return [];
    const skipped = column > EXCERPT_WIDTH - 20 ? column - 40 : 0;
    const part = (start, end) => (0,wording/* visible */.RK)(excerpt.slice(start, Math.min(end, skipped + EXCERPT_WIDTH))).replaceAll('\t', ' ');
    const before = (skipped > 0 ? '…' : '') + part(skipped, column - 1);
    const marked = part(column - 1, endColumn - 1);
    const after = part(endColumn - 1, Infinity) + (excerpt.length > skipped + EXCERPT_WIDTH ? '…' : '');
    const underline = paint(SEVERITY_STYLES[severity], '^'.repeat(Math.max(1, marked.length)));
    const gutter = (label) => paint('dim', `${label.padStart(5)} |`);
    return [
        `${gutter(String(line))} ${before}${marked}${after}`,
        `${gutter('')} ${' '.repeat(before.length)}${underline}`,
    ];
}
function findingLines(diagnostic, paint) {
    const { severity, code, message, hint, output } = diagnostic;
    const position = (0,wording/* visible */.RK)((0,diagnostics_diagnostic/* positionOf */.df)(diagnostic));
    const label = paint(SEVERITY_STYLES[severity], `${severity}:`);
    return [
        `${position && `${paint('bold', `${position}:`)} `}${label} ${(0,wording/* visible */.RK)(message)} ${paint('dim', `[${code}]`)}`,
        ...(severity === 'notice' ? [] : excerptLines(diagnostic, paint)),
        ...(hint ? [`      ${paint('dim', '=')} ${(0,wording/* visible */.RK)(hint)}`] : []),
        ...(output
            ? (0,wording/* visible */.RK)(output)
                .split('\n')
                .map((line) => `      ${paint('dim', '>')} ${line}`)
            : []),
    ];
}
function listingLines({ title, columns, rows }, paint) {
    const cells = [columns, ...rows].map((row) => row.map(wording/* visible */.RK));
    const widths = columns.map((_, index) => Math.min(60, cells.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0)));
    const [header = '', ...lines] = cells.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd());
    return [paint('bold', title), paint('dim', header), ...lines];
}
function cut(items, limit, print) {
    const rest = items.length - limit;
    const more = rest > 0 ? [`… and ${rest} more. --verbose shows all.`] : [];
    return [...items.slice(0, limit).flatMap(print), ...more];
}
async function diffLines(pending, limit, paint) {
    const changes = pending.filter(({ before }) => before);
    if (changes.length === 0)
        return [];
    const { patchExcerpt } = await __nccwpck_require__.e(/* import() */ 883).then(__nccwpck_require__.bind(__nccwpck_require__, 9883));
    const { lines, isWhole } = patchExcerpt(changes, limit, () => 1);
    const painted = lines.map((line) => paint(DIFF_STYLES[line.charAt(0)] ?? 'reset', (0,wording/* visible */.RK)(line)));
    return isWhole ? painted : [...painted, '… --format patch prints the whole diff.'];
}
async function printText(report, { fix, colour, verbose } = {}) {
    const paint = (style, text) => (colour ? (0,external_node_util_.styleText)(style, text) : text);
    const most = (limit) => (verbose ? Infinity : limit);
    const advice = (0,report_report/* remedy */.zL)(report);
    const counts = (0,report_report/* tally */.N4)(report);
    const paragraphs = [
        ...report.listings.map((listing) => listingLines(listing, paint)),
        cut(report.diagnostics.toSorted(report_report/* byUrgency */.td), most(MOST.findings), (each) => findingLines(each, paint)),
        await diffLines(report.pending, most(MOST.diffLines), paint),
        report.written.flatMap(({ path, edits, before }) => [
            `${before === undefined ? 'Created' : 'Updated'} ${(0,wording/* visible */.RK)(path)}`,
            ...cut(edits, most(MOST.edits), (edit) => [`  ${(0,wording/* visible */.RK)(edit)}`]),
        ]),
        [
            ...report.notes.map(wording/* visible */.RK),
            ...(counts ? [paint('bold', `${counts}.`)] : []),
            ...(advice && fix ? [`${advice} ${(0,wording/* visible */.RK)(fix)}`] : []),
        ],
    ];
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => `${lines.join('\n')}\n`)
        .join('\n');
}

;// CONCATENATED MODULE: ./src/cli/print.ts





/**
 * In a workflow's `run:` step, text from the repository must not command the runner either. Turning
 * commands off takes lines on standard output, which the caller may be capturing, so they are broken up.
 */
function write(stream, text) {
    const isInWorkflow = process.env.GITHUB_ACTIONS === 'true';
    stream.write(isInWorkflow ? text.replace(/(##)(\[)|^([^\S\r\n]*:)(:)/gm, '$1$3 $2$4') : text);
}
async function writeText(report, flags, stream) {
    const colour = stream.hasColour;
    write(stream, await printText(report, {
        fix: fixCommand('cmake-rig', flags),
        colour,
        verbose: flags.verbose,
    }));
}
/** Prints a report in the format asked for, and returns the exit status. */
async function printReport(report, flags) {
    const status = (0,report_report/* exitStatus */.$u)(report);
    if (flags.format === 'json')
        output/* stdout */.Uo.write((0,json/* printJson */.Q)(report));
    else if (flags.format === 'text')
        await writeText(report, flags, status === 2 ? output/* stderr */.vF : output/* stdout */.Uo);
    else {
        const { patchLines } = await __nccwpck_require__.e(/* import() */ 883).then(__nccwpck_require__.bind(__nccwpck_require__, 9883));
        output/* stdout */.Uo.write([...patchLines([...report.pending, ...report.written])].join(''));
        await writeText({ ...report, pending: [] }, flags, output/* stderr */.vF);
    }
    return status;
}


/***/ }),

/***/ 4923:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ checkListItem),
/* harmony export */   Su: () => (/* binding */ checkValue),
/* harmony export */   _n: () => (/* binding */ unquote),
/* harmony export */   ce: () => (/* binding */ quoteLiteral),
/* harmony export */   de: () => (/* binding */ quoteIfNeeded),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5324);
// Values as CMake arguments. `${VAR}` and `$<...>` stay live; everything else stays text.


const ESCAPES = { '\\': '\\\\', '"': '\\"', '\n': '\\n', '\r': '\\r' };
const UNESCAPES = { n: '\n', r: '\r' };
const NEEDS_ESCAPE = /[\\"\n\r]/g;
const SAFE_UNQUOTED = /^[^\s()#"\\;[\]]+$/;
const REFERENCE_PART = /\$[\w/.+-]*\{|[^\w/.+-]/g;
function quote(value) {
    return `"${value.replace(NEEDS_ESCAPE, (character) => ESCAPES[character] ?? character)}"`;
}
/** In quotes, with nothing left for CMake to expand. */
function quoteLiteral(value) {
    return quote(value).replaceAll('$', '\\$');
}
function quoteIfNeeded(value) {
    return SAFE_UNQUOTED.test(value) ? value : quote(value);
}
/** The inverse of `quote` and `quoteIfNeeded`. */
function unquote(argument) {
    if (!argument.startsWith('"'))
        return argument;
    const inner = argument.slice(1, -1);
    return !inner.includes('\\')
        ? inner
        : inner.replace(/\\(.)/gs, (_, next) => UNESCAPES[next] ?? next);
}
/** What makes CMake reject the value even in quotes: a malformed `${...}`. */
function checkValue(value) {
    if (!value.includes('$'))
        return value;
    let depth = 0;
    for (const [part] of value.matchAll(REFERENCE_PART)) {
        if (/^\$(?:ENV|CACHE)?\{$/.test(part))
            depth++;
        else if (part.length > 1) {
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)} has ${part}, but CMake knows only \${ and $ENV{`);
        }
        else if (depth > 0 && part === '}')
            depth--;
        else if (depth > 0 && part !== '$') {
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)} has ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)} inside \${...}, which CMake rejects`);
        }
    }
    return depth === 0 ? value : new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)} has a \${ that is never closed`);
}
/** As `checkValue`, and what would join the item to its neighbour in a CMake list. */
function checkListItem(item) {
    if (item.endsWith('\\')) {
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(item)} ends with a backslash, which a CMake list cannot carry`);
    }
    if (item.split('[').length !== item.split(']').length) {
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(item)} has an unbalanced bracket, which a CMake list cannot carry`);
    }
    return checkValue(item);
}


/***/ }),

/***/ 1991:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ guardFor),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   tj: () => (/* binding */ areSame)
/* harmony export */ });
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1299);
/* harmony import */ var _lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3101);


const END_IF = { name: 'endif', args: [], usual: 'endif()' };
/** The `if()` of a condition. Tables repeat theirs, so each is lexed once. */
const guardFor = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((condition) => ({
    name: 'if',
    args: (0,_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .qw)(condition).map(({ text }) => text),
    usual: `if(${condition})`,
}));
/** The calls inside each of the guards, the first outermost. */
function guarded(guards, calls) {
    // Once for each row, where spreading what `map` returns has V8 compile its callers over and over.
    const all = guards.concat(calls);
    for (let open = guards.length; open > 0; open--)
        all.push(END_IF);
    return all;
}
function areSame(a, b) {
    return (a.length === b.length &&
        a.every(({ name, args }, index) => {
            const other = b[index];
            return (other !== undefined &&
                (name === other.name || name.toLowerCase() === other.name.toLowerCase()) &&
                args.length === other.args.length &&
                args.every((arg, position) => arg === other.args[position]));
        }));
}
/** Equal for calls that are the same, to look them up by. */
function fingerprint(calls) {
    return calls.map(({ name, args }) => `${name}(${args.join(' ')})`).join('');
}


/***/ }),

/***/ 3101:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ tokenEnd),
/* harmony export */   AN: () => (/* binding */ skipSpace),
/* harmony export */   Fu: () => (/* binding */ nextToken),
/* harmony export */   H2: () => (/* binding */ catchSyntaxError),
/* harmony export */   Lk: () => (/* binding */ CMakeSyntaxError),
/* harmony export */   Nd: () => (/* binding */ CLOSE),
/* harmony export */   Xy: () => (/* binding */ NEWLINE),
/* harmony export */   qw: () => (/* binding */ tokenize),
/* harmony export */   t6: () => (/* binding */ SPACE),
/* harmony export */   vP: () => (/* binding */ OPEN),
/* harmony export */   wB: () => (/* binding */ restOfLine),
/* harmony export */   wL: () => (/* binding */ commentsIn),
/* harmony export */   xC: () => (/* binding */ isSpace)
/* harmony export */ });
// The tokens of the CMake language, as offsets into the text, so that skipping allocates nothing.
/** Thrown inside the lexer and the parser. Their callers turn it into a finding. */
class CMakeSyntaxError extends Error {
    offset;
    constructor(message, offset) {
        super(message);
        this.offset = offset;
    }
}
const NEWLINE = 10;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const OPEN = 40;
const CLOSE = 41;
const BRACKET = 91;
const BACKSLASH = 92;
const DOLLAR = 36;
const BRACKET_OPENING = /\[=*\[/y;
// Old-style parts of an unquoted argument: `$(VAR)`, and the quotes in `-DA="b c"`.
const MAKE_VARIABLE = /\$\(\w*\)/y;
const INNER_QUOTES = /"(?:\$\(\w*\)|\\.|[^\r\n()#\\"]){0,10000}"/y;
function isSpace(code) {
    return code <= SPACE && (code === SPACE || code === NEWLINE || code === 13 || code === 9);
}
function matchEnd(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : undefined;
}
/** The end of `[==[ ... ]==]`, if one opens at `at`. */
function bracketEnd(text, at) {
    const content = matchEnd(BRACKET_OPENING, text, at);
    if (content === undefined)
        return undefined;
    const closing = text.slice(at, content).replaceAll('[', ']');
    const end = text.indexOf(closing, content);
    if (end < 0)
        throw new CMakeSyntaxError('this bracket is never closed', at);
    return end + closing.length;
}
function commentEnd(text, at) {
    const end = bracketEnd(text, at + 1) ?? text.indexOf('\n', at);
    return end < 0 ? text.length : end;
}
function quotedEnd(text, at) {
    for (let end = at + 1; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code === QUOTE)
            return end + 1;
        if (code === BACKSLASH)
            end++;
    }
    throw new CMakeSyntaxError('this quote is never closed', at);
}
function unquotedEnd(text, at) {
    while (at < text.length) {
        const code = text.charCodeAt(at);
        if (isSpace(code) || code === OPEN || code === CLOSE || code === HASH)
            break;
        if (code === QUOTE) {
            const end = matchEnd(INNER_QUOTES, text, at);
            if (end === undefined)
                break;
            at = end;
        }
        else if (code === BACKSLASH) {
            if (/^\r?\n|^$/.test(text.slice(at + 1, at + 3))) {
                throw new CMakeSyntaxError('a backslash cannot end a line outside quotes', at);
            }
            at += 2;
        }
        else
            at = (code === DOLLAR ? matchEnd(MAKE_VARIABLE, text, at) : undefined) ?? at + 1;
    }
    return at;
}
function skipSpace(text, at) {
    while (at < text.length && isSpace(text.charCodeAt(at)))
        at++;
    return at;
}
/** Skips white space and comments, to the next token or the end of the text. */
function nextToken(text, at) {
    at = skipSpace(text, at);
    while (at < text.length && text.charCodeAt(at) === HASH) {
        at = skipSpace(text, commentEnd(text, at));
    }
    return at;
}
/** The end of the token that starts at `at`. */
function tokenEnd(text, at) {
    const code = text.charCodeAt(at);
    if (code === OPEN || code === CLOSE)
        return at + 1;
    if (code === QUOTE)
        return quotedEnd(text, at);
    return (code === BRACKET ? bracketEnd(text, at) : undefined) ?? unquotedEnd(text, at);
}
/** The start of the next line. Only white space and comments may follow a command on its own. */
function restOfLine(text, at) {
    while (at < text.length) {
        const code = text.charCodeAt(at);
        if (code === NEWLINE)
            return at + 1;
        if (code === HASH)
            at = commentEnd(text, at);
        else if (isSpace(code))
            at++;
        else
            throw new CMakeSyntaxError('a command must start on a line of its own', at);
    }
    return at;
}
/** The comments in a stretch of white space and comments. */
function commentsIn(gap) {
    const comments = [];
    for (let at = skipSpace(gap, 0); at < gap.length;) {
        const end = commentEnd(gap, at);
        comments.push(gap.slice(at, end).trimEnd());
        at = skipSpace(gap, end);
    }
    return comments;
}
function tokenize(text) {
    const tokens = [];
    for (let end = 0, at = nextToken(text, 0); at < text.length; at = nextToken(text, end)) {
        const gap = text.slice(end, at);
        end = tokenEnd(text, at);
        tokens.push({ gap, text: text.slice(at, end) });
    }
    return tokens;
}
/** The result of `read`, or the syntax error that it met. */
function catchSyntaxError(read) {
    try {
        return read();
    }
    catch (thrown) {
        if (thrown instanceof CMakeSyntaxError)
            return thrown;
        throw thrown;
    }
}


/***/ }),

/***/ 2260:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseCommands),
/* harmony export */   c: () => (/* binding */ readStatement)
/* harmony export */ });
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(578);
/* harmony import */ var _lexer_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3101);


const COMMAND_OPENING = /([A-Za-z_]\w*)[ \t]*\(/y;
const OPENERS = new Set(['if', 'foreach', 'while', 'function', 'macro', 'block']);
function readCommand(text, start) {
    COMMAND_OPENING.lastIndex = start;
    const name = COMMAND_OPENING.exec(text)?.[1]?.toLowerCase();
    if (!name)
        throw new _lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk('a command such as name(...) is expected here', start);
    const args = [];
    for (let end = COMMAND_OPENING.lastIndex, depth = 1;;) {
        const at = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .nextToken */ .Fu)(text, end);
        if (at >= text.length)
            throw new _lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk(`${name}( is never closed`, start);
        end = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenEnd */ .$m)(text, at);
        const token = text.slice(at, end);
        if (token === '(' && ++depth > _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.cmakeNesting)
            throw tooDeep(at);
        if (token === ')' && --depth === 0)
            return { name, args, start, end };
        // CMake reads CRLF as LF, inside strings too.
        args.push(token.includes('\r') ? token.replaceAll('\r\n', '\n') : token);
    }
}
function tooDeep(offset) {
    return new _lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk(`nesting is limited to ${_diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.cmakeNesting} levels`, offset);
}
/** One top-level command, or a whole `if()` to `endif()` and the like. */
function readStatement(text, start) {
    const commands = [];
    const open = [];
    for (let at = start;;) {
        const command = readCommand(text, at);
        const { name } = command;
        commands.push(command);
        if (OPENERS.has(name)) {
            if (open.push(command) > _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.cmakeNesting)
                throw tooDeep(at);
        }
        else if (name.startsWith('end') && OPENERS.has(name.slice(3))) {
            if (open.pop()?.name !== name.slice(3))
                throw unopened(command, name.slice(3));
        }
        else if ((name === 'else' || name === 'elseif') && open.at(-1)?.name !== 'if') {
            throw unopened(command, 'if');
        }
        const innermost = open.at(-1);
        if (!innermost)
            return commands;
        at = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .nextToken */ .Fu)(text, (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .restOfLine */ .wB)(text, command.end));
        if (at >= text.length) {
            const message = `${innermost.name}() has no end${innermost.name}()`;
            throw new _lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk(message, innermost.start);
        }
    }
}
function unopened({ name, start }, opener) {
    return new _lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk(`${name}() has no ${opener}() to belong to`, start);
}
function parseCommands(text) {
    const commands = [];
    for (let at = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .nextToken */ .Fu)(text, 0); at < text.length;) {
        for (const command of readStatement(text, at))
            commands.push(command);
        at = (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .nextToken */ .Fu)(text, (0,_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .restOfLine */ .wB)(text, commands.at(-1)?.end ?? at));
    }
    return commands;
}


/***/ }),

/***/ 6151:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ printCalls),
/* harmony export */   BH: () => (/* binding */ INDENT),
/* harmony export */   qn: () => (/* binding */ printTokens)
/* harmony export */ });
const WIDTH = 80;
const INDENT = '  ';
/** Tokens with single spaces between them, and none just inside parentheses. */
function printTokens(tokens) {
    let text = '';
    let previous = '(';
    for (const token of tokens) {
        text += token === ')' || previous === '(' ? token : ` ${token}`;
        previous = token;
    }
    return text;
}
function printCall(call, indent, startsLine) {
    const { name, args } = call;
    const line = `${indent}${name}(${printTokens(args)})`;
    if (line.length <= WIDTH || !args.some((arg) => startsLine(call, arg)))
        return line;
    const parts = args.map((arg, index) => (index === 0 || startsLine(call, arg) ? `\n${indent}${INDENT}` : ' ') + arg);
    return `${indent}${name}(${parts.join('')})`;
}
/** One command a line, indented inside `if()`, without a final line end. */
function printCalls(calls, startsLine) {
    let depth = 0;
    const lines = calls.map((call) => {
        if (call.name === 'endif')
            depth--;
        return printCall(call, INDENT.repeat(call.name === 'if' ? depth++ : depth), startsLine);
    });
    return lines.join('\n');
}


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   P8: () => (/* binding */ fullMessage),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   df: () => (/* binding */ positionOf),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   z3: () => (/* binding */ error)
/* harmony export */ });
/* unused harmony export CODES */
/** Every kind of finding, most important first. */
const CODES = (/* unused pure expression or super */ null && ([
    'bad-usage',
    'bad-config',
    'bad-base',
    'nothing-to-check',
    'write-failed',
    'bad-table',
    'bad-cell',
    'bad-rule',
    'missing-file',
    'duplicate-test',
    'ports-exhausted',
    'bad-cmake',
    'hand-written',
    'wrong-dialect',
    'test-not-in-table',
    'test-not-generated',
    'test-differs',
    'port-overlap',
    'stale-file',
    'bad-environment',
    'too-few-gpus',
    'bad-build',
    'test-failed',
    'test-skipped',
    'bad-timings',
    'probe-failed',
    'doubtful-environment',
    'github-api',
    'orphan-output',
    'not-included',
    'shared-name',
    'unlisted-test',
]));
const withSeverity = (severity) => (code, message, details = {}) => ({
    severity,
    code,
    message,
    ...details,
});
const error = withSeverity('error');
const warning = withSeverity('warning');
const notice = withSeverity('notice');
function isError(diagnostic) {
    return diagnostic.severity === 'error';
}
function fullMessage({ message, hint, output }) {
    return (hint ? `${message} ${hint}` : message) + (output ? `\n${output}` : '');
}
/** `file:line:column`, as far as they are known. */
function positionOf({ file, line, column }) {
    return [file, line, column].filter((part) => part !== undefined).join(':');
}


/***/ }),

/***/ 7743:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   WO: () => (/* binding */ Invalid),
/* harmony export */   a: () => (/* binding */ unknownKey),
/* harmony export */   bg: () => (/* binding */ parseAll)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5324);

/** What a parser returns in place of a value. The caller knows the place and makes the finding. */
class Invalid {
    reason;
    suggestion;
    constructor(
    /** A clause without a full stop, such as `"2m" is not a whole number`. */
    reason, 
    /** What was probably meant. */
    suggestion) {
        this.reason = reason;
        this.suggestion = suggestion;
    }
    /** The reason as a sentence about `subject`, followed by the suggestion. */
    about(subject) {
        const guess = this.suggestion === undefined ? '' : ` Did you mean "${this.suggestion}"?`;
        return `${subject}: ${this.reason}.${guess}`;
    }
}
/** Parses every item, or returns what is wrong with the first that fails. */
function parseAll(items, parse) {
    const values = [];
    for (const item of items) {
        const value = parse(item);
        if (value instanceof Invalid)
            return value;
        values.push(value);
    }
    return values;
}
function unknownKey(key, known) {
    return new Invalid(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(key)} is not one of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(known)}`, (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, known));
}


/***/ }),

/***/ 578:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Input past one of these is refused. Each is far above what real projects bring. */
const LIMITS = {
    sourceBytes: 32 * MIB,
    outputBytes: 256 * MIB,
    tableRows: 250_000,
    rowCharacters: 65_536,
    rowLines: 100,
    conditions: 64,
    cmakeNesting: 256,
    yamlNesting: 64,
    yamlNodes: 5_000_000,
    rules: 100_000,
    hosts: 65_536,
    shards: 256,
};


/***/ }),

/***/ 1559:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ SourceText)
/* harmony export */ });
/** A file's text, able to turn an offset into a line and a column. */
class SourceText {
    file;
    text;
    lineNumbers;
    lineStarts;
    constructor(file, text, 
    /** For a text made of some of a file's lines: the number that each has in the file. */
    lineNumbers) {
        this.file = file;
        this.text = text;
        this.lineNumbers = lineNumbers;
    }
    /** Where the content starts: after the byte order mark, if there is one. */
    get start() {
        return this.text.startsWith('\ufeff') ? 1 : 0;
    }
    get lineEnd() {
        return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
    }
    /** The place of the text from `offset` to `end`, cut at the end of its first line. */
    place(offset, end) {
        const starts = (this.lineStarts ??= this.findLineStarts());
        let index = 0;
        for (let high = starts.length - 1; index < high;) {
            const middle = (index + high + 1) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                index = middle;
            else
                high = middle - 1;
        }
        const start = starts[index] ?? 0;
        let stop = starts[index + 1] ?? this.text.length;
        while (stop > start && '\r\n'.includes(this.text.charAt(stop - 1)))
            stop--;
        const excerpt = this.text.slice(start, stop);
        return {
            file: this.file,
            line: this.lineNumbers?.[index] ?? index + 1,
            column: offset - start + 1,
            endColumn: Math.max(offset - start, Math.min((end ?? Infinity) - start, excerpt.length)) + 1,
            excerpt,
        };
    }
    findLineStarts() {
        const starts = [this.start];
        const lineEnd = /\r\n?|\n/g;
        while (lineEnd.test(this.text))
            starts.push(lineEnd.lastIndex);
        return starts;
    }
}


/***/ }),

/***/ 5324:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);

const LONGEST_QUOTE = 200;
/** Controls but tab and line feed, the no-break space, and marks that have no width or turn text round. */
const INVISIBLE = /[^\t\n -~\u00a1-\uffff]|[\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;
function shorten(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1)}…` : text;
}
/** Spells out the characters that a terminal would hide or obey. Tabs and line feeds stay. */
function visible(text) {
    return text.replace(INVISIBLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
/** A user's value inside a message. */
function quoted(value) {
    return `"${visible(shorten(value, LONGEST_QUOTE)).replaceAll('\n', '\\n')}"`;
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** `a, b, c and 2 more` */
function listed(items, limit = 20) {
    const rest = items.length - limit;
    return items.slice(0, limit).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
/** Two letters that have changed places are one slip, not two. */
function slips(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    const letters = (word) => Array.from(word).sort().join('');
    return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}
/** The candidate that `word` is a typo of, when exactly one stands out. */
function closest(word, candidates) {
    const typed = word.toLowerCase();
    let nearest = Math.min(3, Math.max(1, Math.round(typed.length / 3)));
    let matches = [];
    for (const candidate of candidates) {
        if (Math.abs(candidate.length - typed.length) > nearest)
            continue;
        const edits = slips(typed, candidate.toLowerCase());
        if (edits < nearest)
            [nearest, matches] = [edits, []];
        if (edits === nearest)
            matches.push(candidate);
    }
    return matches.length === 1 ? matches[0] : undefined;
}


/***/ }),

/***/ 1299:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Nh: () => (/* binding */ longestRising),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   Tr: () => (/* binding */ countBy),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
/** An order that is the same in every locale. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
/** Computes the value when it is first asked for. */
function lazy(compute) {
    let result;
    return () => (result ??= { value: compute() }).value;
}
function memoized(compute) {
    const values = new Map();
    return (key) => {
        let value = values.get(key);
        if (value === undefined)
            values.set(key, (value = compute(key)));
        return value;
    };
}
/** The most items that are already in rising order of rank (patience sorting). */
function longestRising(items, rankOf) {
    const ends = [];
    for (const item of items) {
        const rank = rankOf(item);
        let length = 0;
        for (let high = ends.length; length < high;) {
            const middle = (length + high) >> 1;
            if ((ends[middle]?.rank ?? rank) < rank)
                length = middle + 1;
            else
                high = middle;
        }
        ends[length] = { item, rank, previous: ends[length - 1] };
    }
    const run = [];
    for (let link = ends.at(-1); link; link = link.previous)
        run.push(link.item);
    return run.reverse();
}
function countBy(keys) {
    const counts = new Map();
    for (const key of keys)
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts;
}


/***/ }),

/***/ 6994:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ diskTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7743);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1299);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3285);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(456);






function kindOf(entry) {
    if (entry.isFile())
        return 'file';
    if (entry.isDirectory())
        return 'folder';
    return entry.isSymbolicLink() ? 'link' : 'file';
}
function listFolder(folder) {
    const kinds = new Map();
    const entries = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder, { withFileTypes: true })) ?? [];
    for (const entry of entries)
        kinds.set(entry.name, kindOf(entry));
    return kinds;
}
function readFile(file, maxBytes) {
    try {
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(file, { throwIfNoEntry: false });
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return _tree_js__WEBPACK_IMPORTED_MODULE_4__/* .LINK */ .ps;
        if (!stats.isFile())
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO('it is not a regular file');
        return stats.size > maxBytes ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g$)(maxBytes) : node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file).toString();
    }
    catch (thrown) {
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(thrown))
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO(`the system answers ${thrown.code ?? 'no'}`);
        throw thrown;
    }
}
function diskTree(root) {
    const absolute = (relative) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, relative);
    return {
        list: (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((folder) => listFolder(absolute(folder))),
        hasFile: (file) => _files_js__WEBPACK_IMPORTED_MODULE_3__/* .files */ .aq.isFile(absolute(file)),
        read: (file, maxBytes) => readFile(absolute(file), maxBytes),
    };
}


/***/ }),

/***/ 3285:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Or: () => (/* binding */ isSystemError),
/* harmony export */   aq: () => (/* binding */ files),
/* harmony export */   kr: () => (/* binding */ orRefusal),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7743);



/** Errors from the operating system depend on the machine; any other is a bug. */
function isSystemError(thrown) {
    return typeof thrown === 'object' && thrown !== null && 'syscall' in thrown;
}
/** The result of the work, or what the system had against it. */
function orRefusal(work) {
    try {
        return work();
    }
    catch (thrown) {
        if (isSystemError(thrown))
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO(thrown.message);
        throw thrown;
    }
}
function attempt(work) {
    const result = orRefusal(work);
    return result instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO ? undefined : result;
}
function succeeds(action) {
    const run = () => {
        action();
        return true;
    };
    return attempt(run) ?? false;
}
const stat = (path) => path.includes('\0') ? undefined : attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(path, { throwIfNoEntry: false }));
const files = {
    exists: (path) => stat(path) !== undefined,
    isFile: (path) => stat(path)?.isFile() ?? false,
    isFolder: (path) => stat(path)?.isDirectory() ?? false,
    isProgram: (path) => files.isFile(path) &&
        succeeds(() => {
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().accessSync(path, (node_fs__WEBPACK_IMPORTED_MODULE_0___default().constants).X_OK);
        }),
    canOpen: (path) => succeeds(() => {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().closeSync(node_fs__WEBPACK_IMPORTED_MODULE_0___default().openSync(path, 'r+'));
    }),
    read: (path) => attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(path, 'utf8')),
    list: (path) => attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(path)) ?? [],
    realPath: (path) => attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync.native(path)) ?? path,
};
/** A path of this machine as CMake, git and globs spell it. */
function withSlashes(path) {
    return path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 7921:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Uo: () => (/* binding */ stdout),
/* harmony export */   vF: () => (/* binding */ stderr)
/* harmony export */ });
/* unused harmony export Channel */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3285);


/**
 * Standard output or standard error. `process.stdout` loads Node's stream and socket code on first
 * use, which is a seventh of a small run, so this writes to the descriptor as long as that works.
 */
class Channel {
    descriptor;
    stream;
    constructor(descriptor) {
        this.descriptor = descriptor;
    }
    get hasColour() {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().fstatSync(this.descriptor).isCharacterDevice())
            return false;
        const stream = this.openStream();
        return stream.isTTY && stream.hasColors();
    }
    write(text) {
        let rest = Buffer.from(text);
        try {
            while (!this.stream && rest.length > 0) {
                rest = rest.subarray(node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeSync(this.descriptor, rest));
            }
        }
        catch (thrown) {
            if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemError */ .Or)(thrown))
                throw thrown;
        }
        if (rest.length > 0)
            this.openStream().write(rest);
    }
    openStream() {
        return (this.stream ??= (this.descriptor === 1 ? process.stdout : process.stderr).on('error', ignoreClosedPipe));
    }
}
/** A reader such as `head` may go away before the report is out. */
function ignoreClosedPipe(failure) {
    if (failure.code !== 'EPIPE')
        throw failure;
}
const stdout = new Channel(1);
const stderr = new Channel(2);


/***/ }),

/***/ 456:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ withFolders),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   yy: () => (/* binding */ isListed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7743);
/* harmony import */ var _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1559);




const LINK = new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO('it is a symbolic link. Replace it with a real file');
function tooLarge(maxBytes) {
    return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB. Split it`);
}
function child(folder, name) {
    return folder === '.' ? name : `${folder}/${name}`;
}
/** The path, and then each folder above it up to the root. */
function withFolders(path) {
    return path === '.' ? [path] : [path, ...withFolders(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))];
}
/** Whether its folder lists it, as anything and in exactly this case. */
function isListed(tree, path) {
    return tree.list(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** A file as UTF-8 text, or the finding that says why it cannot be used. */
function readSource(tree, file, maxBytes, code) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file);
    const text = tree.read(file, maxBytes) ?? '';
    if (text instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO)
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)(code, text.about(`${name} is not read`), { file });
    const source = new _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceText */ .D(file, text);
    const damage = [text.indexOf('\ufffd'), text.indexOf('\0')].find((offset) => offset >= 0);
    if (damage === undefined)
        return source;
    const { line, column } = source.place(damage);
    const hint = 'Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).';
    return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)(code, `${name} is not UTF-8 text.`, { file, line, column, hint });
}


/***/ }),

/***/ 8095:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ isReserved),
/* harmony export */   n0: () => (/* binding */ looksSecret),
/* harmony export */   nN: () => (/* binding */ VARIABLE_NAME)
/* harmony export */ });
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/** The runner ignores or refuses these, or they would break later steps. */
function isReserved(name) {
    return /^(?:NODE_OPTIONS$|GITHUB_|RUNNER_|ACTIONS_)/i.test(name);
}
function looksSecret(name) {
    return /JWT|JWKS|TOKEN|SECRET|PASS(?:W|PHRASE|$)|CRED|COOKIE|AUTH|(?<!WC)KEY(?!S)/i.test(name);
}


/***/ }),

/***/ 8513:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T0: () => (/* binding */ clearIfAbandoned),
/* harmony export */   ey: () => (/* binding */ isTemporary),
/* harmony export */   f4: () => (/* binding */ writeAll)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2869);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3285);




const TEMPORARY_NAME = /^\..+\.cmake-rig-(\d+)\.tmp$/;
/** No live run holds a temporary file this long, whatever now has its process id. */
const ABANDONED_AFTER_MS = 60_000;
function temporaryFor(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), `.${node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)}.cmake-rig-${process.pid}.tmp`);
}
function remove(file) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().unlinkSync(file);
    });
}
/** Writes the text beside the file, with the file's mode and owner, ready to take its place. */
function stage(file, text) {
    const temporary = temporaryFor(file);
    const old = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false });
    if (old)
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().accessSync(file, (node_fs__WEBPACK_IMPORTED_MODULE_0___default().constants).W_OK);
    remove(temporary);
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(temporary, text, { flag: 'wx' });
    if (!old)
        return;
    (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().chownSync(temporary, old.uid, old.gid);
    });
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().chmodSync(temporary, old.mode);
}
/** Replaces a file in one step: a reader sees the old text or the new, never a part. */
function replaceFile(file, text) {
    try {
        stage(file, text);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(temporaryFor(file), file);
    }
    finally {
        remove(temporaryFor(file));
    }
}
function undo(file, before) {
    (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => {
        if (before === undefined)
            remove(file);
        else
            replaceFile(file, before);
    });
}
/** Writes every change or none, and returns the finding if it is none. */
function writeAll(root, changes) {
    const absolute = (change) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, change.path);
    const failure = (file, cause) => (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('write-failed', `${file} cannot be written: ${cause}.`, {
        file,
        hint: 'No file was changed.',
    });
    const done = [];
    let current;
    try {
        for (current of changes)
            stage(absolute(current), current.after);
        for (current of changes) {
            const text = _files_js__WEBPACK_IMPORTED_MODULE_3__/* .files */ .aq.read(absolute(current));
            if (text !== current.before && text !== current.after) {
                return failure(current.path, 'something else changed it during this run');
            }
        }
        for (current of changes) {
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(temporaryFor(absolute(current)), absolute(current));
            done.push(current);
        }
        return undefined;
    }
    catch (thrown) {
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(thrown) || !current)
            throw thrown;
        for (const change of done)
            undo(absolute(change), change.before);
        return failure(current.path, thrown.message.split(',')[0] ?? '');
    }
    finally {
        for (const change of changes.slice(done.length))
            remove(temporaryFor(absolute(change)));
    }
}
function isTemporary(name) {
    return name.endsWith('.tmp') && TEMPORARY_NAME.test(name);
}
/** Removes a temporary file that a killed run left, but not one that another run is using. */
function clearIfAbandoned(file) {
    const owner = Number(TEMPORARY_NAME.exec(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file))?.[1]);
    const age = Date.now() - ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(file))?.mtimeMs ?? 0);
    const isRunning = owner !== process.pid && owner < 2 ** 31 && (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => process.kill(owner, 0));
    if (!isRunning || age > ABANDONED_AFTER_MS)
        remove(file);
}


/***/ }),

/***/ 4903:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   Tt: () => (/* binding */ readOptions),
/* harmony export */   VC: () => (/* binding */ defaultText),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   uK: () => (/* binding */ option)
/* harmony export */ });
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7743);


function option(type, fallback, description, extras = {}) {
    return { type, default: fallback, description, ...extras };
}
/** An option whose value is undefined unless it is given. */
function optional(type, description, extras = {}) {
    return { type, default: undefined, description, ...extras };
}
function inCapitals(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replaceAll('-', '_')
        .toUpperCase();
}
/** Every option in the group and below it, with its dotted path and its variable. */
function flatten(group, path = '', prefix = '') {
    const own = Object.entries(group.options ?? {}).map(([name, each]) => ({
        ...each,
        path: path + name,
        variable: each.variable ?? prefix + inCapitals(name),
    }));
    const nested = Object.entries(group.groups ?? {}).flatMap(([name, each]) => flatten(each, `${path}${name}.`, `${prefix}${each.prefix ?? inCapitals(name)}_`));
    return [...own, ...nested];
}
function defaultText(each) {
    if (each.defaultText !== undefined)
        return each.defaultText;
    if (typeof each.default === 'boolean')
        return String(each.default);
    return each.default === undefined ? '' : each.type.format(each.default);
}
/** Reads every option from text. Empty text means "not given", and so does text with a fault. */
function readOptions(options, textOf, subjectOf) {
    const problems = [];
    const read = (name, { type, default: fallback }) => {
        const text = textOf(name)?.trim();
        const value = text ? type.parse(text) : fallback;
        if (!(value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO))
            return value;
        problems.push((0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('bad-usage', value.about(subjectOf(name))));
        return fallback;
    };
    const entries = Object.entries(options).map(([name, each]) => [name, read(name, each)]);
    return { values: Object.fromEntries(entries), problems };
}


/***/ }),

/***/ 8376:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords),
/* harmony export */   Z: () => (/* binding */ shellQuote)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5324);


// CMake's `$<...>` is one piece of a word, although a shell would take it for redirection.
// A backslash before a letter stays, for Windows paths.
const PIECE = /(\s+)|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(\W)|(\$<)|([|&<>])|[^'"\\]|\\\w/gsy;
/** Words and quotes as in a POSIX shell. Nothing is expanded, and there are no pipes. */
function splitWords(text) {
    const words = [];
    let word;
    let [consumed, openExpressions] = [0, 0];
    for (const [piece, space, single, double, escaped, expression, operator] of text.matchAll(PIECE)) {
        consumed += piece.length;
        if (expression)
            openExpressions++;
        if (operator === '>' && openExpressions > 0)
            openExpressions--;
        else if (operator && openExpressions === 0)
            return needsShell(text, operator);
        if (piece === ';' && /^(?:\s|$)/.test(text.slice(consumed, consumed + 1))) {
            return needsShell(text, piece);
        }
        if (!space) {
            word = (word ?? '') + (single ?? escaped ?? double?.replace(/\\([$`"\\])/g, '$1') ?? piece);
        }
        else if (word !== undefined) {
            words.push(word);
            word = undefined;
        }
    }
    if (consumed < text.length) {
        const cause = text[consumed] === '\\' ? 'ends with a backslash' : 'has a quote that is not closed';
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} ${cause}`);
    }
    return word === undefined ? words : [...words, word];
}
function needsShell(text, operator) {
    const remedy = `put it in quotes to pass it as text, or use sh -c '...'`;
    return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} has ${operator}, but no shell runs it; ${remedy}`);
}
/** One word for a POSIX shell, in which nothing is expanded. */
function shellQuote(word) {
    return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
const shellWords = {
    label: 'shell words',
    schema: { type: 'string' },
    isList: true,
    parse: splitWords,
    format: (words) => words.map(shellQuote).join(' '),
};


/***/ }),

/***/ 351:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ validated),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   cG: () => (/* binding */ variableName),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   ry: () => (/* binding */ splitList),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5324);
/* harmony import */ var _host_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8095);
// The types of option values. Each parses what people type and formats what programs read.



const TRUE_WORDS = ['1', 'true', 'yes', 'on', 'y', 't'];
const FALSE_WORDS = ['0', 'false', 'no', 'off', 'n', 'f'];
const boolean = {
    label: 'boolean',
    schema: { type: 'boolean' },
    parse(text) {
        const word = text.trim().toLowerCase();
        if (TRUE_WORDS.includes(word))
            return true;
        if (FALSE_WORDS.includes(word))
            return false;
        const allowed = `${TRUE_WORDS.join(' ')} for true, or ${FALSE_WORDS.join(' ')} for false`;
        const guess = (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(word, ['true', 'false']);
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} is not a boolean; use ${allowed}`, guess);
    },
    format: (value) => (value ? '1' : '0'),
};
function integer({ min, max } = {}) {
    const from = min === undefined ? '' : ` from ${min}`;
    const to = max === undefined ? '' : ` up to ${max}`;
    const label = `whole number${from}${to}`;
    return {
        label,
        schema: { type: 'integer', minimum: min, maximum: max },
        parse(text) {
            const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
            const fits = Number.isSafeInteger(value) && value >= (min ?? value) && value <= (max ?? value);
            return fits ? value : new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} is not a ${label}`);
        },
        format: String,
    };
}
const string = {
    label: 'text',
    schema: { type: ['string', 'number', 'boolean'] },
    parse: (text) => text,
    format: (value) => value,
};
/** One of some words. Any case is accepted, and the value is in the case given here. */
function choice(choices) {
    return {
        label: choices.join(' | '),
        schema: { enum: choices },
        parse(text) {
            const word = text.trim().toLowerCase();
            return (choices.find((each) => each === text) ??
                choices.find((each) => each.toLowerCase() === word) ??
                new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} is not one of ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(choices)}`, (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(word, choices)));
        },
        format: (value) => value,
    };
}
/** The trimmed items between separators, without the empty ones. */
function splitList(text, separator) {
    return text
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean);
}
function list(element, separator, accepted = separator) {
    const layout = separator === '\n' ? 'lines' : 'list';
    return {
        label: `${layout} of ${element.label}`,
        schema: { type: 'array', items: element.schema },
        isList: true,
        parse: (text) => (0,_diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAll */ .bg)(splitList(text, accepted), (item) => element.parse(item)),
        format: (values) => values.map((value) => element.format(value)).join(separator),
    };
}
/** A type with a further rule. `check` returns the value, possibly tidied, or what is wrong. */
function validated(type, check, label = type.label) {
    return {
        ...type,
        label,
        parse(text) {
            const value = type.parse(text);
            return value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO ? value : check(value);
        },
    };
}
/** Text of a given form. `description` completes the sentence "... is not". */
function matching(pattern, description) {
    const check = (text) => pattern.test(text) ? text : new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} is not ${description}`);
    return { ...validated(string, check), schema: { type: 'string', pattern: pattern.source } };
}
const variableName = matching(_host_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .VARIABLE_NAME */ .nN, 'a variable name');


/***/ }),

/***/ 7182:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  d0: () => (/* binding */ innerComments),
  bB: () => (/* binding */ keysOfBlock),
  v_: () => (/* binding */ readBlocks),
  b6: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: ./src/cmake/lexer.ts
var lexer = __nccwpck_require__(3101);
;// CONCATENATED MODULE: ./src/cmake/match.ts

const NO_MATCH = -1;
function isParenthesis(code) {
    return code === lexer/* OPEN */.vP || code === lexer/* CLOSE */.Nd;
}
/** `startsWith`, which V8 compiles to a slower loop. */
function standsAt(text, at, word) {
    return text.slice(at, at + word.length) === word;
}
function matchCall(text, at, { name, args, usual }) {
    if (usual !== undefined && standsAt(text, at, usual))
        return at + usual.length;
    if (!standsAt(text, at, name) && text.slice(at, at + name.length).toLowerCase() !== name) {
        return NO_MATCH;
    }
    at += name.length;
    while (text.charCodeAt(at) === lexer/* SPACE */.t6)
        at++;
    if (text.charCodeAt(at++) !== lexer/* OPEN */.vP)
        return NO_MATCH;
    for (const arg of args) {
        const previous = at;
        at = (0,lexer/* skipSpace */.AN)(text, at);
        const isJoined = at === previous &&
            !isParenthesis(text.charCodeAt(at - 1)) &&
            !isParenthesis(text.charCodeAt(at));
        if (isJoined || !standsAt(text, at, arg))
            return NO_MATCH;
        at += arg.length;
    }
    at = (0,lexer/* skipSpace */.AN)(text, at);
    return text.charCodeAt(at) === lexer/* CLOSE */.Nd ? at + 1 : NO_MATCH;
}
/** The start of the next command, which has to be on another line. */
function nextLine(text, at) {
    let hasNewline = false;
    for (; (0,lexer/* isSpace */.xC)(text.charCodeAt(at)); at++)
        hasNewline ||= text.charCodeAt(at) === lexer/* NEWLINE */.Xy;
    return hasNewline ? at : NO_MATCH;
}
/**
 * Where the calls end in `text`, if they stand at `at` in any layout. A comment among them gives
 * undefined too, so that does not prove a difference.
 */
function matchAt(text, at, calls) {
    let isFirst = true;
    for (const call of calls) {
        if (!isFirst)
            at = nextLine(text, at);
        if (at !== NO_MATCH)
            at = matchCall(text, at, call);
        if (at === NO_MATCH)
            return undefined;
        isFirst = false;
    }
    return at;
}

// EXTERNAL MODULE: ./src/cmake/parser.ts
var parser = __nccwpck_require__(2260);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __nccwpck_require__(1299);
// EXTERNAL MODULE: ./src/outputs/format.ts
var outputs_format = __nccwpck_require__(723);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __nccwpck_require__(9797);
;// CONCATENATED MODULE: ./src/outputs/blocks.ts
// Splits an output into blocks, and reads each back into the entry that it stands for.






const NO_KEYS = [];
const PROPERTIES = /set_tests_properties\b/iy;
function textOf({ source, start, end }) {
    return source.text.slice(start, end);
}
function innerComments(text) {
    return text.includes('#') ? (0,lexer/* tokenize */.qw)(text).flatMap(({ gap }) => (0,lexer/* commentsIn */.wL)(gap)) : [];
}
function startsProperties(text, at) {
    PROPERTIES.lastIndex = at;
    return PROPERTIES.test(text);
}
/** A statement. A bare command that adds a test takes that test's properties along. */
function readBlock(text, start) {
    const commands = (0,parser/* readStatement */.c)(text, start);
    const [only] = commands;
    if (!only || commands.length > 1 || startsProperties(text, start))
        return commands;
    const next = (0,lexer/* nextToken */.Fu)(text, (0,lexer/* restOfLine */.wB)(text, only.end));
    if (!startsProperties(text, next) || markers/* KEEP_MARKER */.p5.test(text.slice(only.end, next)))
        return commands;
    const properties = (0,parser/* readStatement */.c)(text, next);
    const test = only.args[only.args[0] === 'NAME' ? 1 : 0];
    return properties[0]?.args[0] === test ? [only, ...properties] : commands;
}
/** Where the opening comments end and the first block's own begin. */
function headEnd({ text, start }) {
    const first = (0,lexer/* nextToken */.Fu)(text, start);
    if (first === text.length)
        return first;
    const opening = text.slice(0, first);
    const marker = opening.search(markers/* KEEP_MARKER */.p5);
    const lineStart = Math.max(start, text.lastIndexOf('\n', marker < 0 ? first : marker) + 1);
    const own = (0,markers/* headerEnd */.Bo)(opening);
    if (own === undefined)
        return lineStart;
    // Below our own header, comments that touch the first block are about it.
    const blankLine = Math.max(opening.lastIndexOf('\n\n') + 2, opening.lastIndexOf('\n\r\n') + 3);
    return Math.min(lineStart, Math.max(own, blankLine));
}
/**
 * Each block is first matched against the item expected next. It is parsed only when that
 * fails, so a file that is up to date is never parsed.
 */
function readBlocks(source, format, expected) {
    const { text } = source;
    const indexOfKey = (0,collections/* lazy */.RZ)(() => new Map(expected.map((item, at) => [(0,outputs_format/* keyOfItem */.ky)(format, item), at])));
    const head = text.slice(0, headEnd(source));
    const blocks = [];
    let position = head.length;
    let cursor = 0;
    const matched = (lead, start) => {
        const item = expected[cursor];
        const end = item && matchAt(text, start, (0,outputs_format/* callsOfItem */.KM)(format, item));
        if (end === undefined)
            return undefined;
        const stop = (0,lexer/* restOfLine */.wB)(text, end);
        if (stop - end > 2 || startsProperties(text, (0,lexer/* nextToken */.Fu)(text, stop)))
            return undefined;
        if (lead.includes('#') && markers/* KEEP_MARKER */.p5.test(lead))
            return undefined;
        return {
            source,
            lead,
            start,
            end,
            stop,
            kept: false,
            item,
            keys: NO_KEYS,
            uses: NO_KEYS,
            match: cursor++,
        };
    };
    const parsed = (lead, start) => {
        const commands = readBlock(text, start);
        const end = commands.at(-1)?.end ?? start;
        const stop = (0,lexer/* restOfLine */.wB)(text, end);
        const comments = [lead, ...innerComments(text.slice(start, end)), text.slice(end, stop)];
        const kept = markers/* KEEP_MARKER */.p5.test(comments.join('\n'));
        const item = kept ? undefined : format.read(commands);
        if (item)
            cursor = (indexOfKey().get((0,outputs_format/* keyOfItem */.ky)(format, item)) ?? cursor - 1) + 1;
        const keys = item ? NO_KEYS : format.keysIn(commands);
        const uses = item ? NO_KEYS : format.keysUsedIn(commands);
        return { source, lead, start, end, stop, kept, item, keys, uses, match: -1 };
    };
    for (let start = (0,lexer/* nextToken */.Fu)(text, position); start < text.length;) {
        const lead = text.slice(position, start);
        const block = matched(lead, start) ?? parsed(lead, start);
        blocks.push(block);
        position = block.stop;
        start = (0,lexer/* nextToken */.Fu)(text, position);
    }
    return { head, blocks, tail: text.slice(position) };
}
function keysOfBlock(format, block) {
    return block.item ? [(0,outputs_format/* keyOfItem */.ky)(format, block.item)] : block.keys;
}


/***/ }),

/***/ 130:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ compose)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3101);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7182);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(723);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9797);
// Turns a revision into text. Every byte outside the blocks that change is kept.





const isParenthesis = (token) => token === '(' || token === ')';
/** The old block with only its changed arguments replaced, if nothing else has to change. */
function patched(old, calls) {
    let [result, copied, at] = ['', 0, 0];
    const next = () => {
        const start = (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .nextToken */ .Fu)(old, at);
        at = (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenEnd */ .$m)(old, start);
        return old.slice(start, at);
    };
    for (const { name, args } of calls) {
        if (next().toLowerCase() !== name.toLowerCase() || next() !== '(')
            return undefined;
        for (const arg of args) {
            const token = next();
            if (token === arg)
                continue;
            if (isParenthesis(token) || isParenthesis(arg) || arg.includes('\n'))
                return undefined;
            result += old.slice(copied, at - token.length) + arg;
            copied = at;
        }
        if (next() !== ')')
            return undefined;
    }
    return at === old.length ? result + old.slice(copied) : undefined;
}
/** A block that has to be printed afresh has its comments moved above it. */
function blockText(old, calls, format, lineEnd) {
    const inPlace = old && patched(old, calls);
    if (inPlace)
        return inPlace;
    return [...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .innerComments */ .d0)(old), format.print(calls).replaceAll('\n', lineEnd)].join(lineEnd);
}
/** For each surviving block (undefined: the end), the comments above the removed ones before it. */
function strandedComments(revision) {
    const stranded = new Map();
    let pending = '';
    for (const block of [...revision.output.blocks, undefined]) {
        if (block && revision.removed.has(block)) {
            if (block.lead.includes('#'))
                pending += block.lead.replace(/(?<![ \t])[ \t]+$/, '');
        }
        else if (pending) {
            stranded.set(block, pending);
            pending = '';
        }
    }
    return stranded;
}
/** Undefined when the file stays as it is. */
function compose(revision) {
    const { output, format, edits, needsHeader } = revision;
    if (edits.length === 0 && !needsHeader)
        return undefined;
    const { source } = output;
    const { lineEnd } = source;
    const separator = format.blankLineBetween ? lineEnd : '';
    const stranded = strandedComments(revision);
    const parts = [];
    const addLines = (text) => {
        if (text)
            parts.push(text.endsWith('\n') ? text : text + lineEnd);
    };
    if (needsHeader)
        addLines((0,_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .headerFor */ .Di)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(revision.sourceFile), lineEnd) + separator);
    if (output.state !== 'empty')
        addLines(output.head.slice(source.start));
    revision.slots.forEach(({ block, write }, index) => {
        const old = block ? (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(block) : '';
        const body = write ? blockText(old, (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .callsOfItem */ .KM)(format, write), format, lineEnd) : old;
        const gap = index === 0 ? '' : separator;
        if (!block) {
            if (body)
                addLines(gap + body);
            return;
        }
        // The first block has no blank line of its own above it.
        const wasFirst = block === output.blocks[0];
        const lead = wasFirst ? gap + block.lead : block.lead;
        const isSurplus = index === 0 && !wasFirst && lead === separator;
        const rest = block.source.text.slice(block.end, block.stop);
        const whole = (stranded.get(block) ?? '') + (isSurplus ? '' : lead) + body + rest;
        if (index === revision.slots.length - 1 && block === output.blocks.at(-1))
            parts.push(whole);
        else
            addLines(whole);
    });
    parts.push(stranded.get(undefined) ?? '', output.tail);
    const after = source.text.slice(0, source.start) + parts.join('');
    return { path: source.file, before: output.exists ? source.text : undefined, after, edits };
}


/***/ }),

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ findConflict),
/* harmony export */   Jh: () => (/* binding */ sideOf),
/* harmony export */   vJ: () => (/* binding */ mergeSides)
/* harmony export */ });
/* harmony import */ var _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3101);
/* harmony import */ var _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1559);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1299);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7182);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(723);
// An output with merge conflict markers, read as the blocks of both sides.





const REGION_AFTER = {
    '<': 'ours',
    '|': 'base',
    '=': 'theirs',
    '>': 'both',
};
const MARKER = /^([<|=>])\1{6}(?: |\r?$)/m;
/** The offset of the first conflict marker, or -1. */
function findConflict(text) {
    return text.includes('<<<<<<<') ? text.search(/^\ufeff?<{7}(?: |\r?$)/m) : -1;
}
function sideOf(source, side) {
    const lines = [];
    const lineNumbers = [];
    let region = 'both';
    for (const [index, line] of source.text
        .slice(source.start)
        .split(/(?<=\n)/)
        .entries()) {
        const marker = MARKER.exec(line)?.[1];
        if (marker === '<' || (marker && region !== 'both'))
            region = REGION_AFTER[marker] ?? region;
        else if (region === 'both' || region === side) {
            lines.push(line);
            lineNumbers.push(index + 1);
        }
    }
    if (region !== 'both') {
        throw new _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .CMakeSyntaxError */ .Lk('a merge conflict has no closing >>>>>>>', findConflict(source.text));
    }
    return new _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceText */ .D(source.file, source.text.slice(0, source.start) + lines.join(''), lineNumbers);
}
function commentsOf(block) {
    const rest = block.source.text.slice(block.end, block.stop);
    return [...(0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(block.lead), ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .innerComments */ .d0)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(block)), ...(0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(rest)];
}
/** Their comments that we lack, as lines. */
function missingComments(ours, theirs, lineEnd) {
    const known = new Set(ours);
    return theirs.map((comment) => (known.has(comment) ? '' : comment + lineEnd)).join('');
}
/** Both versions of a kept test would define it twice, and only a person can choose. */
function refuseTwoVersions(ours, theirs) {
    const keys = new Set(theirs.flatMap((block) => (block.kept ? block.keys : [])));
    for (const block of ours) {
        const key = block.kept ? block.keys.find((each) => keys.has(each)) : undefined;
        if (key) {
            throw new _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .CMakeSyntaxError */ .Lk(`both sides of the merge changed the kept block of ${key}`, block.start);
        }
    }
}
/** Our blocks, and each that only they have after the block that it followed there. */
function mergeSides(format, ours, theirs, lineEnd) {
    const identity = (block) => block.item
        ? (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOfItem */ .ky)(format, block.item)
        : JSON.stringify([block.kept, (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .qw)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(block)).map((token) => token.text)]);
    const twins = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(ours.blocks.toReversed(), identity);
    const opening = [];
    const followers = new Map();
    let run = opening;
    for (const block of theirs.blocks) {
        const twin = twins.get(identity(block))?.pop();
        if (twin) {
            twin.lead = missingComments(commentsOf(twin), commentsOf(block), lineEnd) + twin.lead;
            followers.set(twin, (run = []));
        }
        else
            run.push(block);
    }
    refuseTwoVersions([...twins.values()].flat(), [...opening, ...[...followers.values()].flat()]);
    const blocks = [
        ...opening,
        ...ours.blocks.flatMap((block) => [block, ...(followers.get(block) ?? [])]),
    ];
    const added = (part) => {
        const [own = [], other = []] = [ours, theirs].map((side) => (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(side[part].replace(/^\ufeff/, '')));
        return missingComments(own, other, lineEnd);
    };
    return { head: ours.head + added('head'), blocks, tail: added('tail') + ours.tail };
}


/***/ }),

/***/ 4157:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ Drift),
/* harmony export */   mf: () => (/* binding */ foldStaleFiles),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5324);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7182);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9797);
// The findings about an output that does not agree with its source.





const show = (value) => (value === '' ? 'blank' : (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(value));
function describeChange(differences) {
    return differences
        .map(({ field, wanted, found }) => `${field} ${show(found)} → ${show(wanted)}`)
        .join(', ');
}
function placeOf({ source, start }) {
    return source.place(start);
}
class Drift {
    sourceFile;
    outputFile;
    source;
    output;
    isTable;
    constructor(sourceFile, outputFile, noun) {
        this.sourceFile = sourceFile;
        this.outputFile = outputFile;
        this.source = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(sourceFile);
        this.output = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(outputFile);
        this.isTable = noun === 'row';
    }
    /** `reason` continues a sentence that starts with the output's name. */
    stale(reason, hint) {
        const details = { file: this.sourceFile, line: 1, hint, repairable: true };
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('stale-file', `${this.output} ${reason}.`, details);
    }
    misordered(names) {
        return this.stale(`is not in the order of ${this.source}`, `Out of place: ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names, 5)}.`);
    }
    foreign(force) {
        const message = `${this.output} does not say that it is generated, so it is not written.`;
        const keep = this.isTable ? 'Run `cmake-rig import` to adopt it as it is' : 'Rename one of them';
        const hint = `${keep}, or generate with --force to replace it.`;
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('hand-written', message, {
            file: this.outputFile,
            line: 1,
            hint,
            repairable: force,
        });
    }
    handWritten(block, force) {
        const [test] = block.keys;
        const opening = (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)((0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(block).split(')', 1).join('').replace(/\s+/g, ' '), 60));
        const subject = test === undefined ? `The block ${opening})` : `The block of ${test}`;
        const mark = this.isTable ? ' (`cmake-rig import` does that)' : '';
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('hand-written', `${subject} is hand-written: ${this.source} cannot produce it.`, {
            ...placeOf(block),
            test,
            hint: `Put "${_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .KEEP_COMMENT */ .gU}" above it${mark}, or generate with --force to discard it.`,
            repairable: force,
        });
    }
    notInSource(block, { name }, isExtra, obstacle) {
        const message = isExtra
            ? `${name} is in ${this.output} more often than in ${this.source}.`
            : `${name} is in ${this.output}, but not in ${this.source}.`;
        const adopt = this.isTable && obstacle === 'unknown'
            ? 'run `cmake-rig import` to give it a row'
            : `add it to ${this.source}`;
        const doubt = obstacle === 'used'
            ? 'A kept block refers to it: change that block first'
            : `It may have been added by hand: ${adopt}`;
        const hint = obstacle
            ? `${doubt}, or generate with --prune to remove it.`
            : 'Generate removes it.';
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('test-not-in-table', message, {
            ...placeOf(block),
            test: name,
            hint,
            repairable: !obstacle,
        });
    }
    notGenerated({ name }, place) {
        const message = `${name} is not in ${this.output}, so it never ${this.isTable ? 'runs' : 'applies'}.`;
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('test-not-generated', message, { ...place, test: name, repairable: true });
    }
    differs({ name }, differences, place) {
        const dialect = differences.find(({ field }) => field === 'dialect');
        const details = { ...place, test: name, repairable: true };
        if (dialect && differences.length === 1) {
            const message = `${name} is written in the ${dialect.found} dialect, but the dialect is ${dialect.wanted}.`;
            const hint = `To keep that form, set "dialect: ${dialect.found}" in cmake-rig.yml.`;
            return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('test-differs', message, { ...details, hint });
        }
        const parts = differences.map(({ field, wanted, found }) => `${field} is ${show(wanted)} here, but ${show(found)} in ${this.output}`);
        const cause = parts.join('; ') || `${this.output} spells it another way`;
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('test-differs', `${name}: ${cause}.`, details);
    }
    alsoKept({ name }, place) {
        return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('duplicate-test', `${name} is also defined in a kept block of ${this.output}.`, {
            ...place,
            test: name,
            hint: `Turn this into a # comment, or remove "${_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .KEEP_COMMENT */ .gU}" from the block.`,
        });
    }
}
/** One `stale-file` finding a file and severity. Until here each reason is judged on its own. */
function foldStaleFiles(findings) {
    const folded = new Map();
    return findings.flatMap((finding) => {
        if (finding.code !== 'stale-file')
            return finding;
        const key = `${finding.severity} ${finding.file ?? ''}`;
        const first = folded.get(key);
        if (!first)
            return folded.set(key, { ...finding }).get(key) ?? [];
        if (!first.message.endsWith(finding.message))
            first.message += ` ${finding.message}`;
        first.hint ??= finding.hint;
        return [];
    });
}


/***/ }),

/***/ 723:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ callsOfItem),
/* harmony export */   ky: () => (/* binding */ keyOfItem),
/* harmony export */   wI: () => (/* binding */ Frame)
/* harmony export */ });
/** A block that frames the entries, such as an opening `set` or a closing `add_subdirectory`. */
class Frame {
    key;
    calls;
    reference;
    constructor(
    /** How findings name it. */
    key, calls, 
    /** The text by which blocks that need this frame refer to it. */
    reference) {
        this.key = key;
        this.calls = calls;
        this.reference = reference;
    }
}
function callsOfItem(format, item) {
    return item instanceof Frame ? item.calls : format.callsOf(item);
}
function keyOfItem(format, item) {
    return item instanceof Frame ? item.key : format.keyOf(item);
}


/***/ }),

/***/ 9797:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ headerEnd),
/* harmony export */   CH: () => (/* binding */ saysGenerated),
/* harmony export */   Di: () => (/* binding */ headerFor),
/* harmony export */   O6: () => (/* binding */ namesGenerator),
/* harmony export */   gU: () => (/* binding */ KEEP_COMMENT),
/* harmony export */   p5: () => (/* binding */ KEEP_MARKER)
/* harmony export */ });
/* harmony import */ var _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3101);
// The comments that mean something. Formatters reflow comments, so a marker may span lines.

const KEEP_COMMENT = '# cmake-rig: keep';
const KEEP_MARKER = /cmake-[\s#]*rig:[\s#]*keep\b/i;
const GENERATOR = /cmake-[\s#]*rig|gen_ut_cmakelists\.py/;
const GENERATED_BY = new RegExp(`generated[\\s#]+by[\\s#]+\\S{0,200}?(?:${GENERATOR.source})`, 'i');
function headerFor(sourceName, lineEnd) {
    // A line break in a file's name must not end the comment.
    const name = sourceName.replace(/[\r\n]/g, ' ');
    return `# Generated by cmake-rig from ${name}.${lineEnd}# Edit that file, then run \`cmake-rig generate\`.${lineEnd}`;
}
/** The end of the header that `headerFor` wrote, unless a formatter has run it into other text. */
function headerEnd(opening) {
    const last = /generate`\.\r?\n/.exec(opening);
    return last ? last.index + last[0].length : undefined;
}
function openingComments({ text, start }) {
    const end = (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .catchSyntaxError */ .H2)(() => (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .nextToken */ .Fu)(text, start));
    return typeof end === 'number' ? text.slice(0, end) : '';
}
/** Whether generate may write the file. */
function namesGenerator(source) {
    return GENERATOR.test(openingComments(source));
}
/** Stricter: the file says that it is generated, and does not merely mention the tool. */
function saysGenerated(source) {
    return GENERATED_BY.test(openingComments(source));
}


/***/ }),

/***/ 1494:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ insertMissing),
/* harmony export */   WE: () => (/* binding */ afterWhatTheyUse),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1299);

function areSame(a, b) {
    return a.length === b.length && a.every((item, index) => item === b[index]);
}
/** The fewest of `current` that must move for those in `wanted` to be in its order. */
function outOfOrder(current, wanted) {
    if (areSame(current, wanted))
        return new Set();
    const ranks = new Map(wanted.map((item, rank) => [item, rank]));
    const moving = new Set(current.filter((item) => ranks.has(item)));
    for (const item of (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .longestRising */ .Nh)([...moving], (each) => ranks.get(each) ?? 0))
        moving.delete(item);
    return moving;
}
/**
 * `current` with each item that only `wanted` has put just before its successor there, or at the
 * end. What `wanted` does not have keeps its place, so it still precedes what may depend on it.
 */
function insertMissing(current, wanted) {
    if (areSame(current, wanted))
        return current;
    const present = new Set(current);
    const before = new Map();
    let pending = [];
    for (const item of wanted) {
        if (!present.has(item))
            pending.push(item);
        else if (pending.length > 0) {
            before.set(item, pending);
            pending = [];
        }
    }
    return [...current.flatMap((item) => [...(before.get(item) ?? []), item]), ...pending];
}
/** The items in their order, except that one which uses later ones comes just after the last of them. */
function afterWhatTheyUse(items, usedBy) {
    const positions = new Map(items.map((item, index) => [item, index]));
    const rankOf = (item, index) => usedBy(item).reduce((rank, used) => Math.max(rank, (positions.get(used) ?? 0) + 0.5), index);
    return items
        .map((item, index) => ({ item, rank: rankOf(item, index) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item);
}


/***/ }),

/***/ 4973:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readOutput)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3101);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(578);
/* harmony import */ var _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(1559);
/* harmony import */ var _host_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(456);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7182);
/* harmony import */ var _conflict_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6702);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(9797);









function badCMake(source, { message, offset }) {
    return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('bad-cmake', `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source.file)} is not valid CMake: ${message}.`, {
        ...source.place(offset),
        hint: 'Mend it, or restore it from git.',
    });
}
function readOutput(tree, file, format, expected, 
/** Sees the text before the blocks are read. */
preview) {
    const source = (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readSource */ .o$)(tree, file, _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.outputBytes, 'bad-cmake');
    if (!(source instanceof _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_8__/* .SourceText */ .D))
        return source;
    preview?.(source.text);
    const hasConflict = (0,_conflict_js__WEBPACK_IMPORTED_MODULE_6__/* .findConflict */ .Af)(source.text) >= 0;
    let side = source;
    const blocks = (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .catchSyntaxError */ .H2)(() => {
        if (!hasConflict)
            return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlocks */ .v_)(source, format, expected);
        const [oursText, theirsText] = [(0,_conflict_js__WEBPACK_IMPORTED_MODULE_6__/* .sideOf */ .Jh)(source, 'ours'), (0,_conflict_js__WEBPACK_IMPORTED_MODULE_6__/* .sideOf */ .Jh)(source, 'theirs')];
        const theirs = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlocks */ .v_)((side = theirsText), format, expected);
        const ours = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlocks */ .v_)((side = oursText), format, expected);
        return (0,_conflict_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeSides */ .vJ)(format, ours, theirs, source.lineEnd);
    });
    if (blocks instanceof _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_1__/* .CMakeSyntaxError */ .Lk)
        return badCMake(side, blocks);
    const exists = (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isListed */ .yy)(tree, file);
    const state = !/\S/.test(source.text) ? 'empty' : (0,_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .namesGenerator */ .O6)(side) ? 'generated' : 'foreign';
    return { ...blocks, source, exists, state, hasConflict };
}


/***/ }),

/***/ 9912:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: () => (/* binding */ revise)
});

// EXTERNAL MODULE: ./src/outputs/blocks.ts + 1 modules
var outputs_blocks = __nccwpck_require__(7182);
// EXTERNAL MODULE: ./src/outputs/drift.ts
var outputs_drift = __nccwpck_require__(4157);
// EXTERNAL MODULE: ./src/outputs/format.ts
var outputs_format = __nccwpck_require__(723);
// EXTERNAL MODULE: ./src/cmake/call.ts
var call = __nccwpck_require__(1991);
// EXTERNAL MODULE: ./src/cmake/parser.ts
var parser = __nccwpck_require__(2260);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __nccwpck_require__(1299);
;// CONCATENATED MODULE: ./src/outputs/leftovers.ts
// Judges the blocks that the source does not ask for. Nothing hand-written goes unasked.





class Leftovers {
    source;
    output;
    policy;
    drift;
    itemsByKey = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(this.source.items, (item) => (0,outputs_format/* keyOfItem */.ky)(this.source.format, item)));
    countsAtBase = (0,collections/* lazy */.RZ)(async () => (0,collections/* countBy */.Tr)(await this.source.keysAtBase()));
    usedByKept = (0,collections/* lazy */.RZ)(() => new Set(this.output.blocks.flatMap(({ kept, uses }) => (kept ? uses : []))));
    constructor(source, output, policy, drift) {
        this.source = source;
        this.output = output;
        this.policy = policy;
        this.drift = drift;
    }
    /** Reports a block that no entry could produce, and returns whether it goes. */
    dropsHandWritten(block) {
        const { findings, force } = this.policy;
        // An edit to the block is new to `only-new`, and so is one to its row, which has no effect.
        const rows = block.keys.flatMap((key) => this.itemsByKey().get(key)?.slice(0, 8) ?? []);
        const calls = [
            (0,parser/* parseCommands */.G)((0,outputs_blocks/* textOf */.b6)(block)),
            ...rows.map((row) => (0,outputs_format/* callsOfItem */.KM)(this.source.format, row)),
        ];
        return (findings.add({
            ...this.drift.handWritten(block, force),
            extent: calls.map(call/* fingerprint */.Rj).join(),
        }) && force);
    }
    /** Reports an ordinary block without a row or rule, and returns whether it goes. */
    async dropsEntry(block, entry) {
        const rows = this.itemsByKey().get(this.source.format.keyOf(entry))?.length ?? 0;
        const obstacle = await this.obstacleTo(entry, rows);
        return (this.policy.findings.add(this.drift.notInSource(block, entry, rows > 0, obstacle)) &&
            !obstacle);
    }
    async obstacleTo(entry, rows) {
        const { source, policy } = this;
        if (policy.prune || policy.force)
            return undefined;
        const key = source.format.keyOf(entry);
        if (rows === 0 && this.usedByKept().has(key))
            return 'used';
        if (source.isCommentedOut(entry) || ((await this.countsAtBase()).get(key) ?? 0) > rows) {
            return undefined;
        }
        return this.output.hasConflict ? 'merged' : 'unknown';
    }
}

// EXTERNAL MODULE: ./src/outputs/order.ts
var order = __nccwpck_require__(1494);
;// CONCATENATED MODULE: ./src/outputs/pairing.ts



/** For each item, its block: one that says the same, or else the next one with its key. */
function pairUp(format, items, blocks) {
    const pairs = items.map(() => undefined);
    const free = [];
    for (const block of blocks) {
        if (!block.item)
            continue;
        const isMatched = items[block.match] === block.item && !pairs[block.match];
        const pair = { block, found: block.item, isSame: isMatched };
        if (isMatched)
            pairs[block.match] = pair;
        else
            free.push(pair);
    }
    const keyOf = (item) => (0,outputs_format/* keyOfItem */.ky)(format, item);
    const callsOf = (item) => (0,outputs_format/* callsOfItem */.KM)(format, item);
    const open = [...items.entries()].filter(([index]) => !pairs[index]);
    const byKey = (0,collections/* groupBy */.$z)(free, ({ found }) => keyOf(found));
    for (const [key, rivals] of (0,collections/* groupBy */.$z)(open, ([, item]) => keyOf(item))) {
        let candidates = byKey.get(key) ?? [];
        // Only among several of one key does it matter which block is whose.
        if (rivals.length + candidates.length > 2) {
            const alike = (0,collections/* groupBy */.$z)(candidates.toReversed(), ({ found }) => (0,call/* fingerprint */.Rj)(callsOf(found)));
            for (const [index, item] of rivals) {
                const pair = alike.get((0,call/* fingerprint */.Rj)(callsOf(item)))?.pop();
                if (pair)
                    (pairs[index] = pair).isSame = true;
            }
            candidates = candidates.filter(({ isSame }) => !isSame);
        }
        candidates.reverse();
        for (const [index, item] of rivals) {
            const pair = pairs[index] ? undefined : candidates.pop();
            if (pair)
                (pairs[index] = pair).isSame = (0,call/* areSame */.tj)(callsOf(item), callsOf(pair.found));
        }
    }
    return pairs;
}

;// CONCATENATED MODULE: ./src/outputs/revision.ts
// Compares an output with its source, reports the drift, and decides what generate would change.






function untouched(block) {
    return { block, wanted: undefined, write: undefined };
}
class Reviser {
    source;
    output;
    policy;
    revision;
    drift;
    /** The keys of what hand-written and kept blocks define, with whether that block goes. */
    definedByHand = new Map();
    constructor(source, output, policy) {
        this.source = source;
        this.output = output;
        this.policy = policy;
        const { file: sourceFile, format } = source;
        this.revision = {
            sourceFile,
            format,
            output,
            slots: [],
            removed: new Set(),
            needsHeader: false,
            edits: [],
        };
        this.drift = new outputs_drift/* Drift */.K0(source.file, output.source.file, source.format.noun);
    }
    async revise() {
        const { revision, source, output } = this;
        if (!this.mayWrite())
            return { ...revision, slots: output.blocks.map(untouched) };
        const { blocks } = output;
        if (blocks.length === source.items.length &&
            blocks.every(({ item }, at) => item === source.items[at])) {
            return {
                ...revision,
                slots: blocks.map((block) => ({ block, wanted: block.item, write: undefined })),
            };
        }
        const pairs = pairUp(source.format, source.items, blocks);
        const paired = new Set(pairs.map((pair) => pair?.block));
        const leftovers = blocks.filter((block) => !paired.has(block));
        await this.judgeLeftovers(leftovers);
        const wanted = source.items.flatMap((item, index) => this.slotFor(item, pairs[index]) ?? []);
        const slotOfBlock = new Map(wanted.map((slot) => [slot.block, slot]));
        const surviving = () => blocks
            .filter((block) => !revision.removed.has(block))
            .map((block) => slotOfBlock.get(block) ?? untouched(block));
        this.judgeLeftoverFrames(leftovers, surviving());
        return { ...revision, slots: this.inOrder(surviving(), wanted) };
    }
    /** Judges the file as a whole. */
    mayWrite() {
        const { output, drift, revision } = this;
        const { findings, force } = this.policy;
        if (output.state !== 'generated') {
            // With other entries, `only-new` must not take the finding for the old one.
            const extent = this.entries()
                .map(({ name }) => name)
                .join();
            revision.needsHeader =
                output.state === 'empty'
                    ? findings.add({ ...drift.stale(output.exists ? 'is empty' : 'does not exist'), extent })
                    : findings.add({ ...drift.foreign(force), extent }) && force;
            if (!revision.needsHeader)
                return false;
        }
        if (!output.hasConflict)
            return true;
        const isNew = findings.add(drift.stale('has merge conflict markers'));
        if (isNew)
            revision.edits.push('rebuilt from both sides of the merge conflict');
        return isNew;
    }
    entries() {
        return this.source.items.filter((item) => !(item instanceof outputs_format/* Frame */.wI));
    }
    isLeftAlone(block) {
        return (block.kept || (0,outputs_blocks/* keysOfBlock */.bB)(this.source.format, block).some((key) => this.source.isHeld(key)));
    }
    remove(block, name) {
        this.revision.removed.add(block);
        this.revision.edits.push(`removed ${name}`);
    }
    async judgeLeftovers(blocks) {
        const leftovers = new Leftovers(this.source, this.output, this.policy, this.drift);
        for (const block of blocks) {
            const { item, keys, kept } = block;
            if (item instanceof outputs_format/* Frame */.wI)
                continue;
            const goes = !this.isLeftAlone(block) &&
                (item ? await leftovers.dropsEntry(block, item) : leftovers.dropsHandWritten(block));
            if (goes)
                this.remove(block, item?.name ?? keys[0] ?? 'a hand-written block');
            for (const key of keys.filter((each) => this.definedByHand.get(each) !== 'kept')) {
                this.definedByHand.set(key, kept ? 'kept' : goes ? 'goes' : 'stays');
            }
        }
    }
    /** A frame that the source no longer has stays as long as a block that stays needs it. */
    judgeLeftoverFrames(blocks, slots) {
        const isNeeded = ({ reference }) => reference !== undefined &&
            slots.some(({ block, write }) => block && !write && (0,outputs_blocks/* textOf */.b6)(block).includes(reference));
        for (const block of blocks) {
            const { item } = block;
            if (!(item instanceof outputs_format/* Frame */.wI) || this.isLeftAlone(block) || isNeeded(item))
                continue;
            if (this.policy.findings.add(this.drift.stale(`should not have ${item.key}`))) {
                this.remove(block, item.key);
            }
        }
    }
    /** Judges an item of the source. */
    slotFor(item, pair) {
        const byHand = this.definedByHand.size > 0 && this.definedByHand.get((0,outputs_format/* keyOfItem */.ky)(this.source.format, item));
        if (byHand === 'kept' &&
            !(item instanceof outputs_format/* Frame */.wI) &&
            !(pair && this.source.format.mayRepeat(item))) {
            this.policy.findings.add(this.drift.alsoKept(item, this.source.placeOf(item)));
        }
        if (pair) {
            const write = !pair.isSame && this.shouldRewrite(item, pair.found) ? item : undefined;
            return { block: pair.block, wanted: item, write };
        }
        const isAdded = byHand ? byHand === 'goes' : this.shouldAdd(item);
        if (!isAdded)
            return undefined;
        if (!(item instanceof outputs_format/* Frame */.wI))
            this.revision.edits.push(`added ${item.name}`);
        else if (this.output.state !== 'empty')
            this.revision.edits.push(`added ${item.key}`);
        return { block: undefined, wanted: item, write: item };
    }
    shouldAdd(item) {
        if (this.output.state === 'empty')
            return true;
        const { drift, source } = this;
        const { findings } = this.policy;
        if (!(item instanceof outputs_format/* Frame */.wI)) {
            return findings.add(drift.notGenerated(item, source.placeOf(item)));
        }
        // For `only-new`, each further entry that needs the frame makes its lack new.
        const { reference } = item;
        const needs = (entry) => source.format
            .callsOf(entry)
            .some(({ args }) => args.some((arg) => arg.includes(reference ?? '')));
        const extent = reference &&
            this.entries()
                .filter(needs)
                .map(({ name }) => name)
                .join();
        return findings.add({ ...drift.stale(`lacks ${item.key}`), extent });
    }
    shouldRewrite(item, found) {
        const { drift, source } = this;
        const { findings } = this.policy;
        if (item instanceof outputs_format/* Frame */.wI || found instanceof outputs_format/* Frame */.wI) {
            const key = (0,outputs_format/* keyOfItem */.ky)(source.format, item);
            const isNew = findings.add(drift.stale(`has an outdated form of ${key}`));
            if (isNew)
                this.revision.edits.push(`changed ${key}`);
            return isNew;
        }
        const differences = source.format.differences(item, found);
        const place = source.placeOf(item, differences[0]?.field);
        const isNew = findings.add(drift.differs(item, differences, place));
        if (isNew)
            this.revision.edits.push(`changed ${item.name}: ${(0,outputs_drift/* describeChange */.uQ)(differences)}`);
        return isNew;
    }
    inOrder(current, wanted) {
        const moving = (0,order/* outOfOrder */.wC)(current, wanted);
        if (moving.size === 0)
            return (0,order/* insertMissing */.An)(current, wanted);
        const keyOf = ({ wanted: item }) => item ? (0,outputs_format/* keyOfItem */.ky)(this.source.format, item) : '';
        const names = [...moving].map(keyOf);
        const stays = (slot) => !moving.has(slot);
        // Once for each, so that for `only-new` more disorder than before is new.
        const finding = this.drift.misordered(names);
        if (!names.map(() => this.policy.findings.add(finding)).includes(true)) {
            return (0,order/* insertMissing */.An)(current, wanted.filter(stays));
        }
        for (const name of names)
            this.revision.edits.push(`moved ${name}`);
        const moved = new Map([...moving].map((slot) => [keyOf(slot), slot]));
        return (0,order/* afterWhatTheyUse */.WE)((0,order/* insertMissing */.An)(current.filter(stays), wanted), ({ block }) => block?.uses.flatMap((key) => moved.get(key) ?? []) ?? []);
    }
}
function revise(source, output, policy) {
    return new Reviser(source, output, policy).revise();
}


/***/ }),

/***/ 3515:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ vendorSwitches),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   fA: () => (/* binding */ CONFIG_NAME)
/* harmony export */ });
const CONFIG_NAME = 'cmake-rig.yml';
const DEFAULT_CONFIG = {
    dialect: 'paddle',
    exclude: [],
    ports: { first: 21200, last: 22999 },
    archs: new Map(),
    'run-types': [],
    signatures: new Map(),
    'option-groups': {},
};
/** The CMake variables that say a project is built for each vendor. */
function vendorSwitches(config) {
    return {
        cuda: config.archs.get('cuda') ?? ['WITH_GPU'],
        rocm: config.archs.get('rocm') ?? ['WITH_ROCM'],
    };
}


/***/ }),

/***/ 4768:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   t9: () => (/* binding */ projectAt),
/* harmony export */   tc: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(578);
/* harmony import */ var _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(1559);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5324);
/* harmony import */ var _host_disk_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6994);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3285);
/* harmony import */ var _host_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(456);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3515);









function selfAndAncestors(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(folder);
    return parent === folder ? [folder] : [folder, ...selfAndAncestors(parent)];
}
/** A path as typed in the working directory, made relative to the root. */
function fromRoot({ root, cwd }, typed) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, typed);
    const relative = (to) => (0,_host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(root, to)) || '.';
    if (!relative(absolute).startsWith('../'))
        return relative(absolute);
    // The root is a real path, so a path into it through a link only seems to be outside.
    const real = _host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.isFolder(absolute)
        ? _host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.realPath(absolute)
        : node_path__WEBPACK_IMPORTED_MODULE_0___default().join(_host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.realPath(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(absolute)), node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(absolute));
    return relative(real);
}
async function loadConfig(tree, file, { dialect }) {
    let config = _config_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_CONFIG */ .PV;
    if (file !== undefined) {
        const source = (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .readSource */ .o$)(tree, file, _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sourceBytes, 'bad-config');
        if (!(source instanceof _diagnostics_source_text_js__WEBPACK_IMPORTED_MODULE_8__/* .SourceText */ .D))
            return [source];
        config = (await Promise.all(/* import() */[__nccwpck_require__.e(243), __nccwpck_require__.e(981)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3981))).readConfig(source);
    }
    return Array.isArray(config) ? config : { ...config, dialect: dialect ?? config.dialect };
}
/** Finds the root and reads the config. */
async function openProject(settings) {
    const typed = settings['working-directory'];
    if (!_host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.isFolder(typed)) {
        return [(0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('bad-usage', `working-directory: there is no folder ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(typed)}.`)];
    }
    const cwd = _host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.realPath(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(typed));
    const folders = selfAndAncestors(cwd);
    const root = folders.find((folder) => _host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq.exists(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, '.git'))) ?? cwd;
    const tree = (0,_host_disk_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .diskTree */ .c)(root);
    const named = settings['config-file'];
    const usual = folders
        .slice(0, folders.indexOf(root) + 1)
        .map((each) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(each, _config_js__WEBPACK_IMPORTED_MODULE_7__/* .CONFIG_NAME */ .fA));
    const configFile = (named === undefined ? usual : [named])
        .map((file) => fromRoot({ root, cwd }, file))
        .find((file) => (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isListed */ .yy)(tree, file));
    if (named !== undefined && configFile === undefined) {
        return [(0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('bad-usage', `config-file: there is no file ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(named)}.`)];
    }
    const config = await loadConfig(tree, configFile, settings);
    return Array.isArray(config) ? config : { root, cwd, tree, settings, configFile, config };
}
/** The project as another commit has it: with that commit's config, if it has a valid one. */
async function projectAt(project, tree) {
    const { configFile, settings } = project;
    const hasOwn = configFile !== undefined && (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isListed */ .yy)(tree, configFile);
    const config = hasOwn ? await loadConfig(tree, configFile, settings) : project.config;
    return { ...project, tree, config: Array.isArray(config) ? project.config : config };
}


/***/ }),

/***/ 7033:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ search),
/* harmony export */   BL: () => (/* binding */ TABLE_NAME),
/* harmony export */   MR: () => (/* binding */ isRelevant),
/* harmony export */   N_: () => (/* binding */ manifestOutput),
/* harmony export */   lh: () => (/* binding */ PADDLE_OUTPUT),
/* harmony export */   mU: () => (/* binding */ isSearched),
/* harmony export */   p: () => (/* binding */ PLAIN_OUTPUT)
/* harmony export */ });
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1299);
/* harmony import */ var _host_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(456);
/* harmony import */ var _host_write_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8513);



const TABLE_NAME = 'testslist.csv';
const PADDLE_OUTPUT = 'CMakeLists.txt';
const PLAIN_OUTPUT = 'testslist.cmake';
const MANIFEST_SUFFIX = '.rules.yml';
function manifestOutput(manifest) {
    return `${manifest.slice(0, -MANIFEST_SUFFIX.length)}.cmake`;
}
function listFor(name) {
    if (name === TABLE_NAME)
        return 'tables';
    if (name === PADDLE_OUTPUT || name.endsWith('.cmake'))
        return 'cmakeFiles';
    if (name.endsWith(MANIFEST_SUFFIX))
        return 'manifests';
    return (0,_host_write_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemporary */ .ey)(name) ? 'temporaries' : undefined;
}
/** Whether check may read a file of this name. */
function isRelevant(name) {
    return listFor(name) !== undefined;
}
/** Dot-folders, `node_modules`, CMake build trees, nested checkouts and links are not. */
function isSearched(tree, parent, name) {
    if (tree.list(parent).get(name) !== 'folder')
        return false;
    if (name.startsWith('.') || name === 'node_modules')
        return false;
    const entries = tree.list((0,_host_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(parent, name));
    return !entries.has('CMakeCache.txt') && !entries.has('.git');
}
function search(tree) {
    const found = { tables: [], manifests: [], cmakeFiles: [], temporaries: [] };
    const visit = (folder) => {
        tree.list(folder).forEach((kind, name) => {
            if (kind === 'folder') {
                if (isSearched(tree, folder, name))
                    visit((0,_host_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(folder, name));
                return;
            }
            const list = listFor(name);
            if (list)
                found[list].push((0,_host_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(folder, name));
        });
    };
    visit('.');
    for (const paths of Object.values(found))
        paths.sort(_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6);
    return found;
}


/***/ }),

/***/ 1267:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ nothingToCheck),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   TN: () => (/* binding */ unusedPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5324);
/* harmony import */ var _host_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(456);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4768);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7033);






function namesFor(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    const outputs = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === _search_js__WEBPACK_IMPORTED_MODULE_5__/* .TABLE_NAME */ .BL
        ? [(0,_host_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .child */ .jf)(folder, _search_js__WEBPACK_IMPORTED_MODULE_5__/* .PADDLE_OUTPUT */ .lh), (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .child */ .jf)(folder, _search_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_OUTPUT */ .p)]
        : [(0,_search_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestOutput */ .N_)(path)];
    return [...outputs, ...(0,_host_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .withFolders */ .Qy)(path)];
}
async function excluder(project) {
    const { settings, config, configFile = '.' } = project;
    const globs = settings.exclude ?? config.exclude;
    if (globs.length === 0)
        return () => false;
    const configFolder = configFile.startsWith('../') ? '.' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(configFile);
    const base = settings.exclude ? (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .fromRoot */ .tc)(project, '.') : configFolder;
    const { default: picomatch } = await __nccwpck_require__.e(/* import() */ 6).then(__nccwpck_require__.t.bind(__nccwpck_require__, 4006, 23));
    const patterns = globs.map((glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', glob).replace(/\/$/, ''));
    const matches = picomatch(patterns, { dot: true, nonegate: true });
    return (path) => (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .withFolders */ .Qy)(path).some((each) => matches(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(base, each)));
}
async function select(project) {
    const named = new Set(project.settings.paths.map((path) => (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .fromRoot */ .tc)(project, path)));
    const isExcluded = await excluder(project);
    const isNamed = (path) => named.size === 0 || namesFor(path).some((name) => named.has(name));
    return { isExcluded, isNamed, isSelected: (path) => isNamed(path) && !isExcluded(path) };
}
/** An error for each of `paths` that covers no source, since a typo must not pass as clean. */
function unusedPaths(project, sources) {
    const { paths } = project.settings;
    const covering = new Set(paths.length > 0 ? sources.flatMap(namesFor) : []);
    return paths
        .filter((path) => !covering.has((0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .fromRoot */ .tc)(project, path)))
        .map((path) => {
        const relative = (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .fromRoot */ .tc)(project, path);
        if (relative.startsWith('..')) {
            return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('bad-usage', `paths: ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(path)} is outside the root, ${project.root}.`);
        }
        return relative === '.' || (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isListed */ .yy)(project.tree, relative)
            ? nothingToCheck(`in ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(path)}`)
            : (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('bad-usage', `paths: there is no file or folder ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(path)}.`);
    });
}
function nothingToCheck(where) {
    return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('nothing-to-check', `There is nothing to check ${where}.`, {
        hint: `A table is named ${_search_js__WEBPACK_IMPORTED_MODULE_5__/* .TABLE_NAME */ .BL} and a manifest NAME.rules.yml. Dot-folders, node_modules, ` +
            'build trees and nested checkouts are not searched. In a workflow, check the code out first.',
    });
}


/***/ }),

/***/ 5552:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ ENVIRONMENT_OPTIONS),
/* harmony export */   O9: () => (/* binding */ DIALECTS),
/* harmony export */   T8: () => (/* binding */ PROJECT_OPTIONS),
/* harmony export */   pn: () => (/* binding */ REGENERATION_OPTIONS),
/* harmony export */   w3: () => (/* binding */ TEST_OPTIONS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* unused harmony export words */
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7743);
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(578);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5324);
/* harmony import */ var _options_model_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4903);
/* harmony import */ var _options_shell_words_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8376);
/* harmony import */ var _options_types_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(351);
// Every input of the action and flag of the command line. action.yml, --help and the reference
// are generated from these declarations.






const DIALECTS = ['paddle', 'paddle-2022'];
const shard = {
    label: 'index/count',
    schema: { type: 'string' },
    parse(text) {
        const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
        if (index >= 1 && index <= count && count <= _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.shards)
            return { index, count };
        const form = `such as 2/4, counted from 1, with at most ${_diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.shards} shards`;
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text)} is not a shard ${form}`);
    },
    format: ({ index, count }) => `${index}/${count}`,
};
const lines = (0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, '\n');
function words(element) {
    return (0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(element, ', ', /[\s,;]/);
}
const PROJECT_OPTIONS = {
    'working-directory': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, '.', 'Where to run. Other paths are relative to it.'),
    'config-file': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, "The project's settings.", { defaultText: 'cmake-rig.yml' }),
    exclude: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(lines, 'Globs of folders, tables and manifests to leave out.'),
    dialect: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(DIALECTS), "Which version of Paddle's script to write like.", {
        defaultText: 'paddle',
    }),
};
const REGENERATION_OPTIONS = {
    paths: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(lines, [], 'Folders, tables, manifests or their outputs.', {
        defaultText: 'everything',
    }),
    prune: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM, false, 'Let generate remove tests that have no row.'),
    force: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM, false, 'Let generate discard any hand-written code that is not kept.'),
    'only-new': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM, false, 'Make a notice of each finding that the base also has.'),
    base: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, 'The commit to compare with.', {
        defaultText: "the event's base, else HEAD",
    }),
};
const ENVIRONMENT_OPTIONS = {
    'gpu-vendor': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(['auto', 'nvidia', 'amd', 'none']), 'auto', 'Whose GPUs to use.'),
    'gpu-archs': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(words(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj), [], 'Architectures to build for, such as 80, 90 or gfx942.', {
        defaultText: 'detected',
    }),
    'min-gpus': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)({ min: 0 }), 0, 'Fail when fewer GPUs are visible.'),
    python: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, 'The interpreter whose torch is meant in library-path.'),
    'library-path': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(words((0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(['toolkit', 'openmp', 'torch'])), [], 'Libraries to prepend to the loader path.'),
    'cluster-info': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(['basic', 'detailed', 'all']), 'basic', 'How many cluster variables the environment output shows.'),
    rendezvous: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM, false, 'Export MASTER_ADDR, MASTER_PORT and WORLD_SIZE.'),
    options: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(lines, [], 'Typed options, such as flydsl.compile.opt_level=3.'),
    variables: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(lines, [], 'Edits: A=x replaces, A^=x prepends, A+=x appends, A-=x removes, A?=x sets if unset.'),
    preserve: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(words(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .variableName */ .cG), [], 'Variables to leave as the job has them.'),
};
const TEST_OPTIONS = {
    'build-dir': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, 'build', 'A configured and built CMake build folder.'),
    shard: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(shard, { index: 1, count: 1 }, 'Which part of the tests to run.'),
    timings: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(lines, [], 'JUnit files of an earlier run (or folders, or globs) to balance by.'),
    'ctest-args': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_shell_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWords */ .C, [], 'More arguments for ctest, such as -L unit.'),
    'junit-file': (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_options_types_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj, "Where to write the shard's JUnit report.", {
        defaultText: '<build-dir>/junit/shard-<index>-of-<count>.xml',
    }),
};
const SETTINGS = {
    ...PROJECT_OPTIONS,
    ...REGENERATION_OPTIONS,
    ...ENVIRONMENT_OPTIONS,
    ...TEST_OPTIONS,
};


/***/ }),

/***/ 2794:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ printJson)
/* harmony export */ });
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2869);

function printJson(report, extras = {}) {
    const diagnostics = report.diagnostics.map((diagnostic) => {
        const { severity, code, file, line, column, test } = diagnostic;
        return { severity, code, message: (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .fullMessage */ .P8)(diagnostic), file, line, column, test };
    });
    const written = report.written.map(({ path }) => path);
    const json = JSON.stringify({ diagnostics, stale: report.stale, written, ...extras }, undefined, 2);
    // GitHub's runner obeys ##[...] anywhere in a line of the log.
    return `${json.replaceAll('##[', '##\\u005b')}\n`;
}


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ exitStatus),
/* harmony export */   Cs: () => (/* binding */ hasErrors),
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   hz: () => (/* binding */ byPlace),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   td: () => (/* binding */ byUrgency),
/* harmony export */   zL: () => (/* binding */ remedy)
/* harmony export */ });
/* unused harmony exports SEVERITIES, byImportance */
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2869);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5324);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1299);



function reportOf(parts) {
    return { diagnostics: [], notes: [], listings: [], stale: [], pending: [], written: [], ...parts };
}
function combine(reports) {
    return {
        diagnostics: reports.flatMap((report) => report.diagnostics),
        notes: reports.flatMap((report) => report.notes),
        listings: reports.flatMap((report) => report.listings),
        stale: reports.flatMap((report) => report.stale),
        pending: reports.flatMap((report) => report.pending),
        written: reports.flatMap((report) => report.written),
    };
}
function hasErrors({ diagnostics }) {
    return diagnostics.some(_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
}
const SEVERITIES = ['error', 'warning', 'notice'];
const WRONG_USE = ['bad-usage', 'bad-config', 'bad-base'];
function exitStatus({ diagnostics }) {
    const errors = diagnostics.filter(_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
    return errors.some(({ code }) => WRONG_USE.includes(code)) ? 2 : Number(errors.length > 0);
}
function byPlace(a, b) {
    return ((0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.file ?? '', b.file ?? '') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0));
}
/** What needs a person comes before what generate repairs. */
function byUrgency(a, b) {
    const rank = ({ severity, repairable }) => 2 * SEVERITIES.indexOf(severity) + (repairable ? 1 : 0);
    return rank(a) - rank(b);
}
function byImportance(a, b) {
    return byUrgency(a, b) || CODES.indexOf(a.code) - CODES.indexOf(b.code);
}
/** `2 errors, 1 warning`, or nothing. */
function tally({ diagnostics }) {
    return SEVERITIES.flatMap((severity) => {
        const { length } = diagnostics.filter((each) => each.severity === severity);
        return length > 0 ? (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(length, severity) : [];
    }).join(', ');
}
/** What to do next, to be followed by the generate command. Undefined if generate cannot help. */
function remedy({ diagnostics }) {
    const errors = diagnostics.filter(_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
    if (!errors.some(({ repairable }) => repairable))
        return undefined;
    return errors.every(({ repairable }) => repairable)
        ? 'To fix this, run:'
        : 'Put right what generate cannot repair, then run:';
}


/***/ }),

/***/ 5516:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  MB: () => (/* binding */ PYTHON_LAUNCHER),
  OZ: () => (/* binding */ archWords),
  SO: () => (/* binding */ columnTypes),
  _Z: () => (/* binding */ formatCell)
});

// EXTERNAL MODULE: ./src/cmake/arguments.ts
var cmake_arguments = __nccwpck_require__(4923);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __nccwpck_require__(7743);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __nccwpck_require__(578);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
// EXTERNAL MODULE: ./src/cmake/lexer.ts
var lexer = __nccwpck_require__(3101);
// EXTERNAL MODULE: ./src/cmake/printer.ts
var printer = __nccwpck_require__(6151);
;// CONCATENATED MODULE: ./src/cmake/condition.ts






const UNARY = /^(?:COMMAND|POLICY|TARGET|TEST|DEFINED|EXISTS|IS_(?:DIRECTORY|SYMLINK|ABSOLUTE|READABLE|WRITABLE|EXECUTABLE))$/;
const BINARY = /^(?:(?:STR|VERSION_)?(?:EQUAL|(?:LESS|GREATER)(?:_EQUAL)?)|MATCHES|IN_LIST|IS_NEWER_THAN|PATH_EQUAL)$/;
const FOREIGN_WORDS = new Map([
    ['&&', 'AND'],
    ['||', 'OR'],
    ['!', 'NOT'],
    ['and', 'AND'],
    ['or', 'OR'],
    ['not', 'NOT'],
]);
/** In `A&&B`, `!A` or `A==1` CMake sees one variable that is not set, so the test is just off. */
const FOREIGN_OPERATOR = /^(?!")(?:!|.*(?:&&|\|\||[=!<>]=))/;
/** One letter a token, so that the grammar of `if()` can be checked by rewriting. */
function symbolOf(token) {
    if (token === '(' || token === ')')
        return token;
    if (token === 'NOT')
        return 'n';
    if (token === 'AND' || token === 'OR')
        return 'j';
    if (UNARY.test(token))
        return 'u';
    return BINARY.test(token) ? 'b' : 'x';
}
function isWellFormed(tokens) {
    const expression = /^(?:n?(?:ux|x(?:bx)*)j)*n?(?:ux|x(?:bx)*)$/;
    // An unquoted `${VAR}` can expand to any words, so only its parentheses can be judged.
    const isOpen = tokens.some((token) => !token.startsWith('"') && token.includes('${'));
    const outer = [];
    let symbols = '';
    for (const symbol of tokens.map(symbolOf)) {
        if (symbol === '(') {
            if (outer.push(symbols) >= limits/* LIMITS */.b.cmakeNesting)
                return false;
            symbols = '';
        }
        else if (symbol === ')') {
            const before = outer.pop();
            if (before === undefined || !(isOpen || expression.test(symbols)))
                return false;
            symbols = `${before}x`;
        }
        else
            symbols += symbol;
    }
    return outer.length === 0 && (isOpen || expression.test(symbols));
}
function inCMakeWords(tokens) {
    return tokens.flatMap((token) => FOREIGN_WORDS.get(token) ?? (/^!\w+$/.test(token) ? ['NOT', token.slice(1)] : token));
}
function isSound(tokens) {
    const isOperator = (token, index) => tokens[index - 1] !== 'MATCHES' && FOREIGN_OPERATOR.test(token);
    return isWellFormed(tokens) && !tokens.some(isOperator);
}
/** The argument of an `if()`, with its spacing made regular. */
function parseCondition(text) {
    const refuse = (cause, suggestion) => new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is not a CMake condition: ${cause}`, suggestion);
    // With the closing parenthesis, a comment at the end has a token to stand before.
    const lexed = (0,lexer/* catchSyntaxError */.H2)(() => (0,lexer/* tokenize */.qw)(`${text}\n)`));
    if (lexed instanceof lexer/* CMakeSyntaxError */.Lk)
        return refuse(lexed.message);
    if (lexed.some(({ gap }) => gap.includes('#')))
        return refuse('# starts a comment');
    const tokens = lexed.slice(0, -1).map((token) => token.text);
    const value = (0,cmake_arguments/* checkValue */.Su)(text);
    if (value instanceof invalid/* Invalid */.WO)
        return value;
    if (/\\[^\W_tnr]/.test(text.replaceAll('\\\\', '')))
        return refuse('write a backslash as \\\\');
    if (isSound(tokens))
        return (0,printer/* printTokens */.qn)(tokens);
    const translated = inCMakeWords(tokens);
    return refuse('join its parts with AND, OR and NOT, compare with EQUAL or STREQUAL, and close each parenthesis', isSound(translated) ? (0,printer/* printTokens */.qn)(translated) : undefined);
}

// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __nccwpck_require__(1299);
// EXTERNAL MODULE: ./src/options/shell-words.ts
var shell_words = __nccwpck_require__(8376);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __nccwpck_require__(351);
// EXTERNAL MODULE: ./src/project/config.ts
var project_config = __nccwpck_require__(3515);
;// CONCATENATED MODULE: ./src/tables/columns.ts
// What each column allows.









const PYTHON_LAUNCHER = 'test_runner.py';
const PADDLE_ARCHS = ['gpu', 'rocm', 'xpu', 'ascend', 'ascend_cl'];
const RUN_TYPES = [
    'NIGHTLY',
    'EXCLUSIVE',
    'CINN',
    'DIST',
    'HYBRID',
    'GPUPS',
    'INFER',
    'EXCLUSIVE:NIGHTLY',
    'DIST:NIGHTLY',
];
const SYNONYMS = new Map([
    ['windows', 'win32'],
    ['macos', 'apple'],
    ['darwin', 'apple'],
    ['cuda', 'gpu'],
    ['hip', 'rocm'],
]);
const SECONDS = new Map([
    ['s', 1],
    ['m', 60],
    ['min', 60],
    ['h', 3600],
]);
/** The words of the arch column, each with the CMake variables that it stands for. */
function archWords(kind, config) {
    const { cuda, rocm } = (0,project_config/* vendorSwitches */.Jb)(config);
    const builtIn = kind === 'paddle'
        ? PADDLE_ARCHS.map((word) => [word, [`WITH_${word.toUpperCase()}`]])
        : Object.entries({ cuda, rocm, gpu: [...cuda, ...rocm] });
    return new Map([...builtIn, ...config.archs]);
}
function word(words) {
    const type = (0,types/* choice */.Yq)(words);
    return {
        ...type,
        parse(text) {
            const value = type.parse(text);
            const synonym = SYNONYMS.get(text.toLowerCase());
            const isKnown = synonym !== undefined && words.includes(synonym);
            return value instanceof invalid/* Invalid */.WO && isKnown ? new invalid/* Invalid */.WO(value.reason, synonym) : value;
        },
    };
}
function archs(words) {
    const wordFor = new Map([...words].map(([name, variables]) => [variables.join(), name]).reverse());
    return {
        ...(0,types/* validated */.Pf)((0,types/* list */.p_)(word([...words.keys()]), ';'), (chosen) => chosen.flatMap((each) => words.get(each) ?? [])),
        format(variables) {
            const chosen = [];
            for (let start = 0, end = variables.length; start < variables.length; end--) {
                const name = wordFor.get(variables.slice(start, end).join());
                if (name === undefined && end > start + 1)
                    continue;
                chosen.push(name ?? `(${variables[start] ?? ''})`);
                start = end;
                end = variables.length + 1;
            }
            return chosen.join(';');
        },
    };
}
/** Data tools write whole numbers as 120.0. With three zeros, the point may mark thousands. */
function whole(type) {
    return { ...type, parse: (text) => type.parse(text.replace(/^(\d+)[.,]00?$/, '$1')) };
}
const timeout = (0,types/* validated */.Pf)(types/* string */.Yj, (text) => {
    if (/^0*[1-9]\d{0,8}$/.test(text))
        return text;
    const [, number, unit = ''] = /^(\d+) ?([a-z]+)$/i.exec(text) ?? [];
    const seconds = Number(number) * (SECONDS.get(unit.toLowerCase()) ?? NaN);
    const suggestion = seconds > 0 && seconds < 1e9 ? String(seconds) : undefined;
    return new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is not a positive whole number of seconds`, suggestion);
});
const launcher = (0,types/* validated */.Pf)(types/* string */.Yj, (text) => {
    if (text === PYTHON_LAUNCHER)
        return '';
    if (text.endsWith('.sh') && !text.includes(';'))
        return (0,cmake_arguments/* checkListItem */.MJ)(text);
    return new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is neither ${PYTHON_LAUNCHER} nor a script ending in .sh`);
});
const runSerial = (0,types/* validated */.Pf)(types/* string */.Yj, (text) => {
    const value = types/* boolean */.zM.parse(text);
    return value instanceof invalid/* Invalid */.WO
        ? new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is not 1 or 0`)
        : types/* boolean */.zM.format(value);
});
const oneLine = (text) => /[\r\n]/.test(text) ? new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} has a line break`) : text;
const listItem = (0,types/* validated */.Pf)((0,types/* validated */.Pf)(types/* string */.Yj, oneLine), cmake_arguments/* checkListItem */.MJ);
const assignment = (0,types/* validated */.Pf)(listItem, (text) => /^[A-Za-z_]\w*=/.test(text)
    ? text
    : new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is not NAME=value, with a name of letters, digits and _`, /^[A-Za-z_]\w* +=/.test(text) ? text.replace(/ += */, '=') : undefined));
const conditions = (0,types/* validated */.Pf)((0,types/* list */.p_)((0,types/* validated */.Pf)(types/* string */.Yj, parseCondition), ';'), (items) => items.length > limits/* LIMITS */.b.conditions
    ? new invalid/* Invalid */.WO(`a row may have at most ${limits/* LIMITS */.b.conditions} conditions`)
    : items);
const command = (0,types/* validated */.Pf)(shell_words/* shellWords */.C, (words) => {
    const [program = ''] = words;
    if (/^\w+=/.test(program))
        return new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(program)} belongs in the envs column`);
    const curly = words.find((each) => /^[“‘„]\S*$/.test(each));
    if (curly)
        return new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(curly)} starts with a typographic quote; use ' or "`);
    return program ? (0,invalid/* parseAll */.bg)(words, cmake_arguments/* checkValue */.Su) : new invalid/* Invalid */.WO('its first word is empty');
});
function count(min) {
    return { ...(0,types/* integer */.nd)({ min, max: 65535 }), format: (value) => (value === 0 ? '' : String(value)) };
}
const NAMES = {
    paddle: (0,types/* matching */.wC)(/^test_\w[\w.+-]*$/, 'test_ followed by letters, digits and _ . + -'),
    plain: (0,types/* matching */.wC)(/^(?!(?:PROPERTIES|DIRECTORY|NAME|COMMAND(?:_EXPAND_LISTS)?|CONFIGURATIONS|WORKING_DIRECTORY)$)[\w.+:/=,@\u00c0-\u1fff\u3040-\ud7ff-]+$/, 'a name of letters, digits and _ . + - : / = , @ that is no keyword of add_test'),
};
/** Tables repeat their cells, so each distinct text is parsed once. */
function cached(type) {
    return { ...type, parse: (0,collections/* memoized */.x)((text) => type.parse(text)) };
}
function columnTypes(kind, config) {
    return {
        name: NAMES[kind],
        os: cached((0,types/* list */.p_)(word(['linux', 'win32', 'apple']), ';')),
        arch: cached(archs(archWords(kind, config))),
        timeout: cached(whole(timeout)),
        run_type: cached(word([...RUN_TYPES, ...config['run-types']])),
        launcher: cached(launcher),
        num_port: cached(whole(count(1))),
        run_serial: cached(whole(runSerial)),
        envs: cached((0,types/* list */.p_)(assignment, ';')),
        conditions: cached(conditions),
        command: { ...command, isList: false },
        labels: cached((0,types/* list */.p_)(listItem, ';')),
        gpus: cached(whole(count(0))),
        working_directory: cached((0,types/* validated */.Pf)((0,types/* validated */.Pf)(types/* string */.Yj, oneLine), cmake_arguments/* checkValue */.Su)),
    };
}
function formatCell(types, cells, column) {
    return types[column].format(cells[column]);
}


/***/ }),

/***/ 5913:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ox: () => (/* binding */ cellSpans),
/* harmony export */   T3: () => (/* binding */ readRecords),
/* harmony export */   Uc: () => (/* binding */ rawCells),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   m: () => (/* binding */ printCell)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8728);
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(papaparse__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(578);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1299);
// CSV one record at a time, so that a stray quote costs one row and every row keeps its place.



const COMMENT_MARK = /^\s*#[\s#]*/;
const REST_OF_LINE = /[^\r\n]*/y;
/** A quote, a comment mark, or white space that may have to be trimmed. */
const NOT_BARE = /["#]|(?:^|[,;])\s|\s(?:[,;]|$)|\s\s/;
const parserFor = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((delimiter) => new (papaparse__WEBPACK_IMPORTED_MODULE_0___default().Parser)({ delimiter, newline: '\n' }));
const cellPatternFor = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((delimiter) => new RegExp(` *"(?:[^"]|"")*" *(?=${delimiter}|$)|[^${delimiter}]*`, 'y'));
/** Where each cell of a record's text lies, with its quotes and the spaces round it. */
function cellSpans(raw, delimiter) {
    const pattern = cellPatternFor(delimiter);
    const spans = [];
    for (let start = 0; start <= raw.length; start = pattern.lastIndex + 1) {
        pattern.lastIndex = start;
        pattern.test(raw);
        spans.push({ start, end: pattern.lastIndex });
    }
    return spans;
}
function rawCells(raw, delimiter) {
    return cellSpans(raw, delimiter).map(({ start, end }) => raw.slice(start, end));
}
function printCell(value, delimiter) {
    return papaparse__WEBPACK_IMPORTED_MODULE_0___default().unparse([[value]], { delimiter });
}
const UNCLOSED = 'A quote opens a cell and is never closed.';
function parseQuoted(raw, delimiter) {
    // The parser sees a quote as opening a cell only when no space stands before it.
    const tight = /^ +"|"\s+$|[,;\t] +"/.test(raw)
        ? rawCells(raw, delimiter)
            .map((cell) => cell.trim())
            .join(delimiter)
        : raw;
    const { data, errors } = parserFor(delimiter).parse(tight, 0, false);
    const cells = (data[0] ?? []).map((cell) => cell.trim());
    if (errors.length === 0 && data.length <= 1)
        return { cells, fault: undefined };
    return {
        cells,
        fault: errors[0]?.code === 'MissingQuotes'
            ? UNCLOSED
            : 'A quoted cell goes on after its closing quote.',
    };
}
/** The record from `start` to the end of the line that `lastLine` starts. */
function recordThrough(text, start, lastLine, delimiter) {
    REST_OF_LINE.lastIndex = lastLine;
    REST_OF_LINE.test(text);
    const end = REST_OF_LINE.lastIndex;
    const stop = Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
    const raw = text.slice(start, end);
    if (raw.length > _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.rowCharacters) {
        const fault = `The row is longer than the limit of ${_diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.rowCharacters} characters.`;
        return { start, end, stop, cells: [], isComment: false, fault };
    }
    // Most rows need no more than this.
    if (!NOT_BARE.test(raw)) {
        return { start, end, stop, cells: raw.split(delimiter), isComment: false, fault: undefined };
    }
    const isComment = COMMENT_MARK.test(raw);
    const { cells, fault } = parseQuoted(raw.replace(COMMENT_MARK, ''), delimiter);
    return { start, end, stop, cells, isComment, fault: isComment ? undefined : fault };
}
/** The record that starts at `start`. A quoted cell may hold line breaks. */
function readRecord(text, start, delimiter) {
    const first = recordThrough(text, start, start, delimiter);
    let record = first;
    for (let lines = 1; record.fault === UNCLOSED && lines < _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.rowLines && record.stop < text.length; lines++) {
        record = recordThrough(text, start, record.stop, delimiter);
    }
    return record.fault === undefined ? record : first;
}
function* readRecords(text, start, delimiter) {
    while (start < text.length) {
        const record = readRecord(text, start, delimiter);
        yield record;
        start = record.stop;
    }
}


/***/ }),

/***/ 5020:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ LAUNCHER_FRAME),
/* harmony export */   d: () => (/* binding */ LAUNCHER_WORDS)
/* harmony export */ });
/* harmony import */ var _outputs_format_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(723);

const VARIABLE = 'CMAKE_RIG_GPU_LAUNCHER';
const REFERENCE = `\${${VARIABLE}}`;
// CTest only names the GPUs that it has reserved, as 0 to n-1 of the visible ones. Masks do not
// nest, so each becomes the entry at that position of the inherited mask. `exec` keeps the exit
// status and signals. Generated files hold this text: a change needs the old one to stay readable.
const SCRIPT = `
[ -n "$CTEST_RESOURCE_GROUP_COUNT" ] || exec "$@"
reserved_of() {
  set -f
  IFS=', ' visible=, mask= group=0
  for device in $1; do
    case $visible in *",$device,"*) ;; *) visible=$visible$device, ;; esac
  done
  set -- \${visible#,}
  while [ "$group" -lt "$CTEST_RESOURCE_GROUP_COUNT" ]; do
    eval "id=\\\${CTEST_RESOURCE_GROUP_\${group}_GPUS#id:}"
    id=\${id%%,*}
    [ "$visible" = ,all, ] || eval "id=\\\${$((id + 1)):--1}"
    mask=$mask\${mask:+,}$id group=$((group + 1))
  done
  printf %s "$mask"
}
export CUDA_VISIBLE_DEVICES="$(reserved_of "\${CUDA_VISIBLE_DEVICES-all}")"
[ -z "\${HIP_VISIBLE_DEVICES+set}" ] || HIP_VISIBLE_DEVICES=$(reserved_of "$HIP_VISIBLE_DEVICES")
exec "$@"
`;
const LAUNCHER_FRAME = new _outputs_format_js__WEBPACK_IMPORTED_MODULE_0__/* .Frame */ .wI(`set(${VARIABLE})`, [{ name: 'set', args: [VARIABLE, `[=[${SCRIPT}]=]`] }], REFERENCE);
/** What stands before a test's command. Were the variable not set, an empty script would pass. */
const LAUNCHER_WORDS = ['sh', '-c', `"${REFERENCE}exit 127"`, 'sh'];


/***/ }),

/***/ 5424:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   kY: () => (/* binding */ grammarsFor),
/* harmony export */   ld: () => (/* binding */ testNames)
/* harmony export */ });
/* unused harmony export Grammar */
/* harmony import */ var _cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4923);
/* harmony import */ var _cmake_call_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1991);
/* harmony import */ var _cmake_printer_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(6151);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(1299);
/* harmony import */ var _project_search_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7033);
/* harmony import */ var _project_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5552);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5516);
/* harmony import */ var _paddle_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2505);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(645);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3637);
/* harmony import */ var _test_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(4821);
// One kind of table under one config: its columns, its CMake, and the way back from a block.











const SYNTAX = {
    paddle: {
        outputName: _project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .PADDLE_OUTPUT */ .lh,
        calls: _paddle_js__WEBPACK_IMPORTED_MODULE_5__/* .paddleCalls */ .yR,
        guess: _paddle_js__WEBPACK_IMPORTED_MODULE_5__/* .guessPaddle */ .yz,
        frames: _paddle_js__WEBPACK_IMPORTED_MODULE_5__/* .paddleFrames */ .ZV,
    },
    plain: { outputName: _project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAIN_OUTPUT */ .p, calls: _plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plainCalls */ .KO, guess: _plain_js__WEBPACK_IMPORTED_MODULE_6__/* .guessPlain */ .Eg, frames: _plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plainFrames */ .pu },
};
const KEYWORD = /^(?:MODULES|ENVS|COMMAND|WORKING_DIRECTORY|TIMEOUT|LABELS|ENVIRONMENT|RESOURCE_GROUPS|RUN_SERIAL)$/;
/** The tests that commands add, through `add_test` or any function with "test" in its name. */
function testNames(commands) {
    return commands.flatMap(({ name, args }) => {
        const test = args[args[0] === 'NAME' ? 1 : 0];
        const adds = /(?:^|_)test(?:_|$)/.test(name) && !name.includes('propert');
        return adds && test !== undefined ? (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n)(test) : [];
    });
}
class Grammar {
    kind;
    noun = 'row';
    blankLineBetween = false;
    types;
    style;
    outputName;
    syntax;
    /** This grammar's style first. */
    styles;
    constructor(kind, config) {
        this.kind = kind;
        this.types = (0,_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .columnTypes */ .SO)(kind, config);
        this.style = kind === 'plain' ? 'plain' : config.dialect;
        this.syntax = SYNTAX[kind];
        this.outputName = this.syntax.outputName;
        const others = kind === 'plain' ? [] : _project_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DIALECTS */ .O9.filter((dialect) => dialect !== this.style);
        this.styles = [this.style, ...others];
    }
    callsOf(test) {
        return this.syntax.calls(test);
    }
    print(calls) {
        // One word a line is the only layout in which Paddle's own script finds the ports.
        return (0,_cmake_printer_js__WEBPACK_IMPORTED_MODULE_9__/* .printCalls */ .BC)(calls, ({ name }, arg) => name === 'bash_test_modules' || (name !== 'if' && KEYWORD.test(arg)));
    }
    /** Whether the two have the same block. */
    areAlike(a, b) {
        return (0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .areSame */ .tj)(this.callsOf(a), this.callsOf(b));
    }
    keyOf({ name }) {
        return name;
    }
    keysIn(commands) {
        const frames = this.syntax.frames(commands);
        return [...testNames(commands), ...frames.map(({ key }) => key)];
    }
    keysUsedIn(commands) {
        return commands.flatMap(({ name, args }) => {
            const setsProperties = name === 'set_tests_properties' || (name === 'set_property' && args[0] === 'TEST');
            const end = args.findIndex((arg) => arg.startsWith('PROPERT'));
            return setsProperties ? args.slice(0, end).map(_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n) : [];
        });
    }
    mayRepeat() {
        return false;
    }
    /** A port reads back as one from the pool, but the row may have it typed into envs. */
    seenFrom(wanted, found) {
        const variable = `${_test_js__WEBPACK_IMPORTED_MODULE_8__/* .PORT_VARIABLE */ .Vz.plain}=`;
        const isTyped = this.kind === 'plain' &&
            wanted.num_port === 0 &&
            wanted.envs.some((item) => item.startsWith(variable));
        return isTyped && found.port > 0
            ? { ...found, port: 0, num_port: 0, envs: [`${variable}${found.port}`, ...found.envs] }
            : found;
    }
    read(commands) {
        const frames = this.syntax.frames(commands);
        return frames.find(({ calls }) => (0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .areSame */ .tj)(commands, calls)) ?? this.readTest(commands);
    }
    /** The row that would produce the block. The drift messages, the guards and import all use it. */
    readTest(commands) {
        const guess = this.syntax.guess(commands, this.types);
        if (!guess)
            return undefined;
        const test = (0,_test_js__WEBPACK_IMPORTED_MODULE_8__/* .blankTest */ .pA)(this.style, -1);
        const columns = _test_js__WEBPACK_IMPORTED_MODULE_8__/* .COLUMNS */ .cZ[this.kind];
        const cells = columns.map((column) => guess.cells[column] ?? '');
        const faults = (0,_row_js__WEBPACK_IMPORTED_MODULE_7__/* .parseCells */ .fH)(test, this.types, columns, cells);
        // Paddle's script copied any timeout, so a block with "2m" still came from a row.
        const { timeout = '' } = guess.cells;
        const isJunk = this.kind === 'paddle' && /^[\w .-]+$/.test(timeout);
        if (faults.some(({ column }) => column !== 'timeout' || !isJunk))
            return undefined;
        test.timeout = timeout;
        test.port = guess.port;
        test.num_port = guess.port === 0 ? 0 : _test_js__WEBPACK_IMPORTED_MODULE_8__/* .ASSUMED_PORTS */ .kI;
        for (test.style of this.styles)
            if ((0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .areSame */ .tj)(commands, this.callsOf(test)))
                return test;
        return undefined;
    }
    /** The columns in which the two differ, as far as a block can show it. */
    differingColumns(wanted, found) {
        return _test_js__WEBPACK_IMPORTED_MODULE_8__/* .COLUMNS */ .cZ[this.kind].filter((column) => {
            if (column === 'num_port')
                return wanted.num_port > 0 !== found.num_port > 0;
            if (wanted[column] === found[column] ||
                this.cell(wanted, column) === this.cell(found, column)) {
                return false;
            }
            return column !== 'run_type' || !this.areAlike({ ...found, run_type: wanted.run_type }, found);
        });
    }
    differences(wanted, block) {
        const found = this.seenFrom(wanted, block);
        const [, other] = this.styles;
        const columns = this.differingColumns(wanted, found);
        // A label that the other dialect drops reads back as a blank run_type.
        if (other &&
            columns.every((column) => column === 'run_type') &&
            this.areAlike({ ...wanted, style: other }, found)) {
            return [{ field: 'dialect', wanted: wanted.style, found: other }];
        }
        const differences = columns.map((column) => {
            const shown = column === 'num_port' && found.port > 0 ? `from port ${found.port}` : undefined;
            return {
                field: column,
                wanted: this.cell(wanted, column),
                found: shown ?? this.cell(found, column),
            };
        });
        if (wanted.port > 0 && found.port > 0 && wanted.port !== found.port) {
            differences.push({ field: 'port', wanted: String(wanted.port), found: String(found.port) });
        }
        return differences;
    }
    cell(test, column) {
        return (0,_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .formatCell */ ._Z)(this.types, test, column);
    }
}
function grammarsFor(config) {
    return (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoized */ .x)((kind) => new Grammar(kind, config));
}


/***/ }),

/***/ 9117:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Xd: () => (/* binding */ splitGuarded),
/* harmony export */   Y2: () => (/* binding */ testBlock),
/* harmony export */   YL: () => (/* binding */ valueAfter),
/* harmony export */   pd: () => (/* binding */ conditionsCell),
/* harmony export */   yY: () => (/* binding */ splitPort)
/* harmony export */ });
/* harmony import */ var _cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4923);
/* harmony import */ var _cmake_call_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1991);
/* harmony import */ var _cmake_printer_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6151);
// What the blocks of both kinds of table share: nested `if()`s round a call and its properties.



/** `properties` starts with the test's name and PROPERTIES, and is left out if that is all. */
function testBlock(guards, call, properties) {
    const setProperties = { name: 'set_tests_properties', args: properties };
    return (0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(guards, properties.length > 2 ? [call, setProperties] : [call]);
}
function splitGuarded(commands) {
    const depth = commands.findIndex(({ name }) => name !== 'if');
    const [call, next] = commands.slice(depth);
    if (!call)
        return undefined;
    const guards = commands.slice(0, depth).map(({ args }) => args);
    return { guards, call, properties: next?.name === 'set_tests_properties' ? next.args : [] };
}
/** The value after a keyword, or blank. */
function valueAfter(args, keyword) {
    const index = args.indexOf(keyword, 1);
    return index < 0 ? '' : (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n)(args[index + 1] ?? '');
}
function conditionsCell(guards) {
    return guards.map(_cmake_printer_js__WEBPACK_IMPORTED_MODULE_2__/* .printTokens */ .qn).join(';');
}
/** Takes a leading `VARIABLE=port` off a list of assignments. */
function splitPort(envs, variable) {
    const [item = '', port = '0'] = new RegExp(`^${variable}=(\\d{1,9})(?:;|$)`).exec(envs) ?? [];
    return { port: Number(port), envs: envs.slice(item.length) };
}


/***/ }),

/***/ 1889:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ sharedName),
/* harmony export */   e5: () => (/* binding */ duplicateTest),
/* harmony export */   pb: () => (/* binding */ haveSameConditions),
/* harmony export */   xB: () => (/* binding */ Namesakes)
/* harmony export */ });
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2869);
// Tests that share a name.

/** How many earlier rows of its name a row is compared with. */
const LOOK_BACK = 64;
function overlap(a, b) {
    return a.length === 0 || b.length === 0 || a.some((item) => b.includes(item));
}
function negates(a, b) {
    return a.conditions.some((condition) => [`NOT ${condition}`, `NOT (${condition})`].some((negation) => b.conditions.includes(negation)));
}
function mayBothHold(a, b) {
    return overlap(a.os, b.os) && overlap(a.arch, b.arch) && !negates(a, b) && !negates(b, a);
}
function haveSameConditions(a, b) {
    return a.conditions.toSorted().join('\n') === b.conditions.toSorted().join('\n');
}
const NOBODY = [];
/** Remembers tests by name. */
class Namesakes {
    first = new Map();
    all = new Map();
    has(name) {
        return this.first.has(name);
    }
    /** Adds a test, and returns the earlier ones of its name that can be active together with it. */
    add(test) {
        const first = this.first.get(test.name);
        if (!first) {
            this.first.set(test.name, test);
            return NOBODY;
        }
        const earlier = this.all.get(test.name) ?? [first];
        const rivals = earlier.slice(-LOOK_BACK).filter((other) => mayBothHold(other, test));
        earlier.push(test);
        this.all.set(test.name, earlier);
        return rivals;
    }
}
function duplicateTest({ name }, place, first) {
    return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('duplicate-test', `${name} is in the table twice, for the same builds.`, {
        ...place,
        test: name,
        hint: `It is also on line ${first.line ?? 1}. Remove one row, or give them different os, arch or conditions.`,
    });
}
function sharedName({ name }, place, other) {
    const where = other.file === place.file ? 'another row' : `a row of ${other.file}`;
    return (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)('shared-name', `${name} is also the name of ${where}, and both may be on at once.`, {
        ...place,
        test: name,
        hint: `The other is on line ${other.line ?? 1}. Rename one, unless no build has both.`,
    });
}


/***/ }),

/***/ 2505:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R2: () => (/* binding */ subdirectoryFrame),
/* harmony export */   SF: () => (/* binding */ OPENING_FRAMES),
/* harmony export */   ZV: () => (/* binding */ paddleFrames),
/* harmony export */   yR: () => (/* binding */ paddleCalls),
/* harmony export */   yz: () => (/* binding */ guessPaddle)
/* harmony export */ });
/* harmony import */ var _cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4923);
/* harmony import */ var _cmake_call_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1991);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1299);
/* harmony import */ var _outputs_format_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(723);
/* harmony import */ var _guarded_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9117);
/* harmony import */ var _test_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4821);
// The CMake of a Paddle row, in both dialects.






const BUILD_PYTHON = ':${PADDLE_BINARY_DIR}/python';
const LABEL = 'RUN_TYPE=';
const ANY_ARCH = 'LOCAL_ALL_ARCH';
const ANY_OS = 'LOCAL_ALL_PLAT';
const NOT_ALTERNATIVES = new Set(['(', ')', 'OR', ANY_ARCH, ANY_OS]);
const opening = (variable) => new _outputs_format_js__WEBPACK_IMPORTED_MODULE_4__/* .Frame */ .wI(`set(${variable})`, [{ name: 'set', args: [variable, 'ON'] }], variable);
const OPENING_FRAMES = [opening(ANY_ARCH), opening(ANY_OS)];
function subdirectoryFrame(folder) {
    const args = [(0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteIfNeeded */ .de)(folder).replace(/\$(?=\w*\{)/g, '\\$&')];
    return new _outputs_format_js__WEBPACK_IMPORTED_MODULE_4__/* .Frame */ .wI(`add_subdirectory(${folder})`, [{ name: 'add_subdirectory', args }]);
}
function anyOf(variables, otherwise) {
    return variables.length === 0 ? otherwise : `(${variables.join(' OR ')})`;
}
// Rows with the same cell share one array, so each of these is worked out once.
const guardsOf = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((arch) => (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((os) => {
    const systems = os.map((each) => each.toUpperCase());
    const platform = `${anyOf(arch, ANY_ARCH)} AND ${anyOf(systems, ANY_OS)}`;
    return (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((conditions) => [...conditions, platform].map(_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .guardFor */ .B_));
}));
const environmentOf = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((envs) => (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(envs.map((item) => (item.startsWith('PYTHONPATH=') ? item + BUILD_PYTHON : item)).join(';')));
const labelOf = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((runType) => (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(LABEL + runType));
const inQuotes = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)(_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD);
function shellCall({ name, launcher, style, timeout, run_type, port, envs }) {
    const args = [name, 'START_BASH', (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteIfNeeded */ .de)(launcher)];
    if (style === 'paddle' && timeout)
        args.push('TIMEOUT', inQuotes(timeout));
    const others = envs.length > 0 ? `;${environmentOf(envs).slice(1)}` : '"';
    args.push('LABELS', labelOf(run_type), 'ENVS', `"${_test_js__WEBPACK_IMPORTED_MODULE_3__/* .PORT_VARIABLE */ .Vz.paddle}=${port}${others}`);
    return { name: 'bash_test_modules', args };
}
function pythonCall({ name, envs }) {
    const args = envs.length > 0 ? [name, 'MODULES', name, 'ENVS', environmentOf(envs)] : [name, 'MODULES', name];
    return { name: 'py_test_modules', args };
}
function paddleCalls(test) {
    const { name, timeout, run_serial, run_type, launcher, style } = test;
    const properties = timeout
        ? [name, 'PROPERTIES', 'TIMEOUT', inQuotes(timeout)]
        : [name, 'PROPERTIES'];
    if (run_serial)
        properties.push('RUN_SERIAL', run_serial);
    // The script of 2022 drops a Python test's label when it has no other property.
    if (run_type && !launcher && (style === 'paddle' || timeout || run_serial)) {
        properties.push('LABELS', labelOf(run_type));
    }
    const guards = guardsOf(test.arch)(test.os)(test.conditions);
    return (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .testBlock */ .Y2)(guards, launcher ? shellCall(test) : pythonCall(test), properties);
}
function alternatives(tokens) {
    return tokens.filter((token) => !NOT_ALTERNATIVES.has(token));
}
function guessPaddle(commands, types) {
    const block = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGuarded */ .Xd)(commands);
    const platform = block?.guards.at(-1);
    if (!block || !platform)
        return undefined;
    const { args, name } = block.call;
    const isShell = name === 'bash_test_modules';
    const typed = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAfter */ .YL)(args, 'ENVS');
    const { port, envs } = isShell ? (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPort */ .yY)(typed, _test_js__WEBPACK_IMPORTED_MODULE_3__/* .PORT_VARIABLE */ .Vz.paddle) : { port: 0, envs: typed };
    const and = platform.indexOf('AND');
    const cells = {
        name: args[0],
        os: alternatives(platform.slice(and + 1)).join(';'),
        arch: types.arch.format(alternatives(platform.slice(0, and))),
        timeout: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAfter */ .YL)(block.properties, 'TIMEOUT'),
        run_type: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAfter */ .YL)(isShell ? args : block.properties, 'LABELS').slice(LABEL.length),
        launcher: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAfter */ .YL)(args, 'START_BASH'),
        run_serial: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAfter */ .YL)(block.properties, 'RUN_SERIAL'),
        envs: envs
            .split(';')
            .map((item) => (item.startsWith('PYTHONPATH=') ? item.slice(0, -BUILD_PYTHON.length) : item))
            .join(';'),
        conditions: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionsCell */ .pd)(block.guards.slice(0, -1)),
    };
    return { cells, port };
}
/** The frames that these commands would be, were they written plainly. */
function paddleFrames(commands) {
    return commands.flatMap(({ name, args: [first = ''] }) => {
        if (name === 'set' && commands.length === 1) {
            return OPENING_FRAMES.filter(({ key }) => key === `set(${first})`);
        }
        const folder = (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n)(first).replace(/^(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/|\/$/g, '');
        // A folder that is a variable is most likely among the block's own words, as in a foreach().
        if (name === 'add_subdirectory' && folder.includes('${')) {
            return commands.length === 1
                ? []
                : commands.flatMap(({ args }) => args.map((arg) => subdirectoryFrame((0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n)(arg))));
        }
        const isChild = name === 'add_subdirectory' && !/^\.{0,2}$|\//.test(folder);
        return isChild ? subdirectoryFrame(folder) : [];
    });
}


/***/ }),

/***/ 645:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ guessPlain),
/* harmony export */   KO: () => (/* binding */ plainCalls),
/* harmony export */   pu: () => (/* binding */ plainFrames),
/* harmony export */   uQ: () => (/* binding */ archWarningFrame)
/* harmony export */ });
/* harmony import */ var _cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4923);
/* harmony import */ var _cmake_call_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1991);
/* harmony import */ var _cmake_printer_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6151);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7743);
/* harmony import */ var _outputs_format_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(723);
/* harmony import */ var _gpu_launcher_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5020);
/* harmony import */ var _guarded_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9117);
/* harmony import */ var _test_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(4821);
// The CMake of a plain row: `add_test` and its properties, for CMake 3.20 and later.








// The variable LINUX is not set before CMake 3.25.
const OS_TESTS = new Map([
    ['linux', 'CMAKE_SYSTEM_NAME STREQUAL "Linux"'],
    ['win32', 'WIN32'],
    ['apple', 'APPLE'],
]);
const ADD_TEST_KEYWORD = /^(?:NAME|COMMAND|CONFIGURATIONS|WORKING_DIRECTORY|COMMAND_EXPAND_LISTS)$/;
const ARCH_WARNING = 'the warning about undefined arch variables';
function archWarningFrame(variables) {
    const undefinedAll = variables.map((variable) => `NOT DEFINED ${variable}`).join(' AND ');
    const message = `Tests that have an arch are off, as none of these is defined: ${variables.join(', ')}`;
    const warning = { name: 'message', args: ['WARNING', (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(message)] };
    return new _outputs_format_js__WEBPACK_IMPORTED_MODULE_6__/* .Frame */ .wI(ARCH_WARNING, (0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)([(0,_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .guardFor */ .B_)(undefinedAll)], [warning]));
}
function printWord(word) {
    // add_test takes its keywords for its own even in quotes, but not from a generator expression.
    if (ADD_TEST_KEYWORD.test(word))
        return `"$<1:${word}>"`;
    return word.includes('$') ? (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(word) : (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteIfNeeded */ .de)(word);
}
/** add_test resolves a target only as its first word, so behind the launcher this does it. */
function targetOrProgram(word) {
    if (!/^[\w.+-]+(?:::[\w.+-]+)*$/.test(word))
        return word;
    const exists = `$<TARGET_EXISTS:${word}>`;
    return `$<${exists}:$<TARGET_FILE:${word}>>$<$<NOT:${exists}>:${word}>`;
}
function addTest({ name, command, gpus, working_directory }) {
    const [program = '', ...rest] = command;
    const words = (gpus > 0 ? [targetOrProgram(program), ...rest] : command).map(printWord);
    const args = ['NAME', name, 'COMMAND', ...(gpus > 0 ? _gpu_launcher_js__WEBPACK_IMPORTED_MODULE_3__/* .LAUNCHER_WORDS */ .d : []), ...words];
    if (working_directory)
        args.push('WORKING_DIRECTORY', printWord(working_directory));
    return { name: 'add_test', args };
}
function plainCalls(test) {
    const { name, timeout, labels, port, envs, gpus, run_serial } = test;
    const environment = port === 0 ? envs : [`${_test_js__WEBPACK_IMPORTED_MODULE_5__/* .PORT_VARIABLE */ .Vz.plain}=${port}`, ...envs];
    const properties = [name, 'PROPERTIES'];
    if (timeout)
        properties.push('TIMEOUT', timeout);
    if (labels.length > 0)
        properties.push('LABELS', (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(labels.join(';')));
    if (environment.length > 0)
        properties.push('ENVIRONMENT', (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(environment.join(';')));
    if (gpus > 0)
        properties.push('RESOURCE_GROUPS', `"${gpus},gpus:1"`);
    if (run_serial)
        properties.push('RUN_SERIAL', run_serial);
    const systems = test.os.map((os) => OS_TESTS.get(os)).join(' OR ');
    const guards = [...test.conditions, systems, test.arch.join(' OR ')].filter(Boolean).map(_cmake_call_js__WEBPACK_IMPORTED_MODULE_1__/* .guardFor */ .B_);
    return (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .testBlock */ .Y2)(guards, addTest(test), properties);
}
function readWord(argument) {
    const word = (0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._n)(argument);
    const keyword = /^\$<1:(\w+)>$/.exec(word)?.[1];
    return keyword !== undefined && ADD_TEST_KEYWORD.test(keyword) ? keyword : word;
}
function readCommand(args, hasLauncher) {
    const end = args.indexOf('WORKING_DIRECTORY');
    const start = args.indexOf('COMMAND') + 1 + (hasLauncher ? _gpu_launcher_js__WEBPACK_IMPORTED_MODULE_3__/* .LAUNCHER_WORDS */ .d.length : 0);
    const [program = '', ...rest] = args.slice(start, end < 0 ? undefined : end).map(readWord);
    const target = hasLauncher ? /^\$<\$<TARGET_EXISTS:([^>]+)>/.exec(program)?.[1] : undefined;
    return [target ?? program, ...rest];
}
/** Takes the innermost guard off if it is a valid cell of this column, and returns that cell. */
function takeGuard(guards, toCell, type) {
    const cell = toCell((0,_cmake_printer_js__WEBPACK_IMPORTED_MODULE_7__/* .printTokens */ .qn)(guards.at(-1) ?? []).split(' OR '));
    if (guards.length === 0 || type.parse(cell) instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_2__/* .Invalid */ .WO)
        return '';
    guards.pop();
    return cell;
}
function osCell(parts) {
    const words = [...OS_TESTS.keys()];
    return parts.map((part) => words.find((word) => OS_TESTS.get(word) === part) ?? '?').join(';');
}
function guessPlain(commands, types) {
    const block = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .splitGuarded */ .Xd)(commands);
    if (block?.call.name !== 'add_test')
        return undefined;
    const { guards, call, properties: set } = block;
    const gpus = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(set, 'RESOURCE_GROUPS').split(',', 1).join('');
    const typed = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(set, 'ENVIRONMENT');
    const { port, envs } = (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .splitPort */ .yY)(typed, _test_js__WEBPACK_IMPORTED_MODULE_5__/* .PORT_VARIABLE */ .Vz.plain);
    const cells = {
        name: call.args[1],
        command: types.command.format(readCommand(call.args, gpus !== '')),
        arch: takeGuard(guards, (parts) => types.arch.format(parts), types.arch),
        os: takeGuard(guards, osCell, types.os),
        conditions: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionsCell */ .pd)(guards),
        timeout: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(set, 'TIMEOUT'),
        labels: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(set, 'LABELS'),
        gpus,
        run_serial: (0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(set, 'RUN_SERIAL'),
        envs: port === 0 ? typed : envs,
        working_directory: readWord((0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_guarded_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAfter */ .YL)(call.args, 'WORKING_DIRECTORY'))),
    };
    return { cells, port };
}
/** The frames that these commands would be, were they written plainly. */
function plainFrames([first, second]) {
    if (first?.name === 'set' && `set(${first.args[0] ?? ''})` === _gpu_launcher_js__WEBPACK_IMPORTED_MODULE_3__/* .LAUNCHER_FRAME */ .N.key) {
        return [_gpu_launcher_js__WEBPACK_IMPORTED_MODULE_3__/* .LAUNCHER_FRAME */ .N];
    }
    if (first?.name !== 'if' || !second?.args[1]?.startsWith('"Tests that have an arch'))
        return [];
    return [archWarningFrame(first.args.filter((token) => !/^(?:NOT|DEFINED|AND)$/.test(token)))];
}


/***/ }),

/***/ 6389:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ guessPorts),
/* harmony export */   eJ: () => (/* binding */ portsOfTest),
/* harmony export */   fE: () => (/* binding */ adoptPorts),
/* harmony export */   pE: () => (/* binding */ portsInCode),
/* harmony export */   tB: () => (/* binding */ portsOfBlock)
/* harmony export */ });
/* harmony import */ var _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3101);
/* harmony import */ var _cmake_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2260);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1299);
/* harmony import */ var _outputs_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7182);
/* harmony import */ var _grammar_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5424);
/* harmony import */ var _test_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4821);
// The ports that CMake files have now.






const ASSIGNMENT = new RegExp(`\\b(?:${Object.values(_test_js__WEBPACK_IMPORTED_MODULE_4__/* .PORT_VARIABLE */ .Vz).join('|')})=0*([1-9]\\d*)`, 'g');
function portsIn(text, test) {
    if (!text.includes('_PORT='))
        return [];
    return Array.from(text.matchAll(ASSIGNMENT), ([, port]) => ({ port: Number(port), test }));
}
/** The ports that CMake code spells out. If it does not parse, those in comments count too. */
function portsInCode(code) {
    if (portsIn(code).length === 0)
        return [];
    const commands = (0,_cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .catchSyntaxError */ .H2)(() => (0,_cmake_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCommands */ .G)(code.replace(/^\ufeff/, '')));
    if (commands instanceof _cmake_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .CMakeSyntaxError */ .Lk)
        return portsIn(code);
    return commands.flatMap((command) => {
        const [test] = command.name === 'set_tests_properties' ? command.args : (0,_grammar_js__WEBPACK_IMPORTED_MODULE_3__/* .testNames */ .ld)([command]);
        return portsIn(command.args.join(' '), test);
    });
}
const typedPorts = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoized */ .x)((envs) => portsIn(envs.join(';')));
function portsOfTest({ name, port, envs }) {
    const typed = typedPorts(envs);
    if (port <= 0 && typed.length === 0)
        return typed;
    return [...(port > 0 ? [{ port }] : []), ...typed].map((each) => ({ ...each, test: name }));
}
function portsOfBlock(block) {
    const test = (0,_test_js__WEBPACK_IMPORTED_MODULE_4__/* .asTest */ .x4)(block.item);
    return test ? portsOfTest(test) : portsInCode((0,_outputs_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(block));
}
const PORT_OF_TEST = {
    paddle: /bash_test_modules ?\(\s*([^\s()]+)\s[^()]*?_PORT=([1-9]\d{0,8})/g,
    plain: /set_tests_properties ?\(\s*([^\s()]+)\s[^()]*?_PORT=([1-9]\d{0,8})/g,
};
/** A quick look at the text, so that the blocks of rows with ports can be matched and not parsed. */
function guessPorts(rows, kind, text) {
    if (rows.length === 0)
        return;
    const ports = new Map(Array.from(text.matchAll(PORT_OF_TEST[kind]), ([, name, port]) => [name, Number(port)]).reverse());
    for (const row of rows)
        row.port = ports.get(row.name) ?? _test_js__WEBPACK_IMPORTED_MODULE_4__/* .UNASSIGNED */ .IU;
}
/** Settles the guess: a row has the port that it was matched with, else its first block's. */
function adoptPorts(rows, blocks) {
    const ports = new Map();
    for (const block of rows.length > 0 ? blocks : []) {
        const test = (0,_test_js__WEBPACK_IMPORTED_MODULE_4__/* .asTest */ .x4)(block.item);
        if (block.kept || (block.match >= 0 && test?.num_port === 0))
            continue;
        const [first] = portsOfBlock(block);
        if (first && (block.match >= 0 || !ports.has(first.test)))
            ports.set(first.test, first.port);
    }
    for (const row of rows)
        row.port = ports.get(row.name) ?? _test_js__WEBPACK_IMPORTED_MODULE_4__/* .UNASSIGNED */ .IU;
}


/***/ }),

/***/ 3637:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ correctedCell),
/* harmony export */   W0: () => (/* binding */ parseRow),
/* harmony export */   fH: () => (/* binding */ parseCells)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7743);
/* harmony import */ var _options_types_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(351);
/* harmony import */ var _test_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4821);
// One row's cells as a test, with every fault in them.



const DEVICE_MASK = /^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES$/;
function setCell(cells, column, types, text) {
    const value = types[column].parse(text);
    if (value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO)
        return value;
    cells[column] = value;
    return undefined;
}
/** Fills a blank test from the cells that are valid, and returns the faults of the others. */
function parseCells(test, types, columns, cells) {
    const faults = [];
    for (let index = 0; index < columns.length; index++) {
        const column = columns[index];
        const text = cells[index];
        const invalid = column && text ? setCell(test, column, types, text) : undefined;
        if (column && invalid)
            faults.push({ column, invalid });
    }
    return faults;
}
function blankColumns({ name, style, command, launcher, run_type }) {
    const blank = name ? [] : ['name'];
    if (style === 'plain' && command.length === 0)
        blank.push('command');
    if (launcher && !run_type)
        blank.push('run_type');
    return blank;
}
function typedByHand({ style, envs, num_port, gpus }) {
    if (num_port === 0 && gpus === 0)
        return undefined;
    const port = _test_js__WEBPACK_IMPORTED_MODULE_2__/* .PORT_VARIABLE */ .Vz[style === 'plain' ? 'plain' : 'paddle'];
    for (const item of envs) {
        const name = item.slice(0, item.indexOf('='));
        const column = num_port > 0 && name === port ? 'num_port' : gpus > 0 && DEVICE_MASK.test(name) ? 'gpus' : '';
        if (column)
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${name} is given here and by ${column}; remove one of them`);
    }
    return undefined;
}
/** As `parseCells`, with the rules that span columns. */
function parseRow(test, types, columns, cells) {
    let faults = parseCells(test, types, columns, cells);
    const clash = typedByHand(test);
    if (clash)
        faults.push({ column: 'envs', invalid: clash });
    if (test.style !== 'plain' && !test.launcher) {
        // Paddle gives a Python test no port, whatever the cell says, and many real rows fill it.
        test.num_port = 0;
        if (faults.length > 0)
            faults = faults.filter(({ column }) => column !== 'num_port');
    }
    if (test.num_port > 0)
        test.port = _test_js__WEBPACK_IMPORTED_MODULE_2__/* .UNASSIGNED */ .IU;
    for (const column of blankColumns(test)) {
        const invalid = new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`it is blank, but ${column === 'run_type' ? 'a shell row' : 'every test'} needs one`);
        if (!faults.some((fault) => fault.column === column))
            faults.push({ column, invalid });
    }
    return faults;
}
/** The whole cell as it was probably meant, if that is certain and valid. */
function correctedCell(types, column, text) {
    const type = types[column];
    const items = (type.isList ? (0,_options_types_js__WEBPACK_IMPORTED_MODULE_1__/* .splitList */ .ry)(text, ';') : [text]).map((item) => {
        const value = type.parse(item);
        return value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO ? (value.suggestion ?? item) : item;
    });
    const corrected = items.join(';');
    return corrected === text || type.parse(corrected) instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO ? undefined : corrected;
}


/***/ }),

/***/ 8940:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   cN: () => (/* binding */ Tables),
/* harmony export */   jH: () => (/* binding */ outputOf),
/* harmony export */   wm: () => (/* binding */ tableSource)
/* harmony export */ });
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(1299);
/* harmony import */ var _host_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(456);
/* harmony import */ var _outputs_output_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4973);
/* harmony import */ var _project_search_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7033);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5516);
/* harmony import */ var _gpu_launcher_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5020);
/* harmony import */ var _grammar_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5424);
/* harmony import */ var _paddle_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2505);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(645);
/* harmony import */ var _ports_literal_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(6389);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5976);











/** The project's tables, each read when it is first asked for. */
class Tables {
    project;
    read;
    constructor(project) {
        this.project = project;
        const grammars = (0,_grammar_js__WEBPACK_IMPORTED_MODULE_5__/* .grammarsFor */ .kY)(project.config);
        this.read = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoized */ .x)((file) => _table_js__WEBPACK_IMPORTED_MODULE_9__/* .Table */ .X.read(project.tree, file, grammars));
    }
    /** The table, if it exists and its rows can be read. */
    get(file) {
        const table = this.project.tree.hasFile(file) ? this.read(file) : undefined;
        return table instanceof _table_js__WEBPACK_IMPORTED_MODULE_9__/* .Table */ .X ? table : undefined;
    }
}
function childFolders({ tree }, folder) {
    const names = [];
    tree.list(folder).forEach((kind, name) => {
        if (kind !== 'file')
            names.push(name);
    });
    return names.sort(_host_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .compareText */ .n6);
}
function isAdded({ project: { tree }, isExcluded, isCreated }, parent, name) {
    const folder = (0,_host_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(parent, name);
    if (!(0,_project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .isSearched */ .mU)(tree, parent, name) || isExcluded(folder))
        return false;
    return tree.list(folder).has(_project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .PADDLE_OUTPUT */ .lh) || isCreated((0,_host_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(folder, _project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .PADDLE_OUTPUT */ .lh));
}
function framesNeededBy(table, { config }) {
    const rows = table.rows();
    const variables = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)([...(0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .archWords */ .OZ)('plain', config).values()].flat());
    return [
        ...(rows.some(({ arch }) => arch.length > 0) ? [(0,_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .archWarningFrame */ .uQ)(variables)] : []),
        ...(rows.some(({ gpus }) => gpus > 0) ? [_gpu_launcher_js__WEBPACK_IMPORTED_MODULE_4__/* .LAUNCHER_FRAME */ .N] : []),
    ];
}
function tableSource(table, surroundings) {
    const { project, base } = surroundings;
    const { folder, file, tests } = table;
    const children = childFolders(project, folder);
    const subdirectories = () => children.filter((name) => isAdded(surroundings, folder, name)).map(_paddle_js__WEBPACK_IMPORTED_MODULE_6__/* .subdirectoryFrame */ .R2);
    const held = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .lazy */ .RZ)(() => {
        // Whether a submodule or a linked folder is added is for the project to say.
        const unsearched = children.filter((name) => !(0,_project_search_js__WEBPACK_IMPORTED_MODULE_2__/* .isSearched */ .mU)(project.tree, folder, name));
        const keys = unsearched.map((name) => (0,_paddle_js__WEBPACK_IMPORTED_MODULE_6__/* .subdirectoryFrame */ .R2)(name).key);
        return new Set([...keys, ...table.faulty.map(({ name }) => name)]);
    });
    return {
        file,
        format: table.grammar,
        items: table.layout.kind === 'paddle'
            ? [..._paddle_js__WEBPACK_IMPORTED_MODULE_6__/* .OPENING_FRAMES */ .SF, ...tests, ...subdirectories()]
            : [...framesNeededBy(table, project), ...tests],
        placeOf: (test, column) => table.placeOf(test, column === 'port' ? 'num_port' : column),
        isHeld: (key) => held().has(key),
        isCommentedOut: ({ name }) => table.commentedOut.has(name),
        async keysAtBase() {
            const then = (await base())?.get(file);
            return then?.rows().map(({ name }) => name) ?? [];
        },
    };
}
/** The table's output. The table's rows take the ports that they have there. */
function outputOf(table, project, source) {
    const rows = table.tests.filter(({ num_port }) => num_port > 0);
    const output = (0,_outputs_output_js__WEBPACK_IMPORTED_MODULE_1__/* .readOutput */ .o)(project.tree, table.outputFile, table.grammar, source.items, (text) => {
        (0,_ports_literal_js__WEBPACK_IMPORTED_MODULE_8__/* .guessPorts */ .II)(rows, table.layout.kind, text);
    });
    if ('blocks' in output)
        (0,_ports_literal_js__WEBPACK_IMPORTED_MODULE_8__/* .adoptPorts */ .fE)(rows, output.blocks);
    return output;
}


/***/ }),

/***/ 5976:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  X: () => (/* binding */ Table),
  R: () => (/* binding */ rowsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __nccwpck_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __nccwpck_require__(578);
// EXTERNAL MODULE: ./src/diagnostics/source-text.ts
var source_text = __nccwpck_require__(1559);
// EXTERNAL MODULE: ./src/host/tree.ts
var host_tree = __nccwpck_require__(456);
// EXTERNAL MODULE: ./src/outputs/conflict.ts
var outputs_conflict = __nccwpck_require__(6702);
// EXTERNAL MODULE: ./src/tables/csv.ts
var csv = __nccwpck_require__(5913);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var diagnostics_invalid = __nccwpck_require__(7743);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
// EXTERNAL MODULE: ./src/tables/test.ts
var tables_test = __nccwpck_require__(4821);
;// CONCATENATED MODULE: ./src/tables/layout.ts
// Finds a table's header, and with it the delimiter and the order of the columns.





const DELIMITERS = [',', ';', '\t'];
const KNOWN = new Set([...tables_test/* COLUMNS */.cZ.paddle, ...tables_test/* COLUMNS */.cZ.plain]);
/** How many lines with text may stand above the header. */
const HEADER_SEARCH = 20;
function columnName(cell) {
    return cell.toLowerCase().replace(/[\s-]+/g, '_');
}
function isHeader({ cells }) {
    const names = cells.map(columnName);
    return names.filter((name) => KNOWN.has(name)).length > 1 || (names[0] === 'name' && !!names[1]);
}
/** A header in a comment counts when there is no other, since its order is what the rows have. */
function findHeader({ text, start }) {
    let commented;
    let searched = 0;
    for (const line of (0,csv/* readRecords */.T3)(text, start, ',')) {
        for (const delimiter of DELIMITERS) {
            const record = (0,csv/* readRecord */.aE)(text, line.start, delimiter);
            if (record.fault !== undefined || !isHeader(record))
                continue;
            if (!record.isComment)
                return [record, delimiter];
            const isExact = record.cells.every((cell) => !cell || KNOWN.has(columnName(cell)));
            if (searched === 0 && isExact)
                commented = [record, delimiter];
        }
        if (!line.isComment && line.cells.some(Boolean) && ++searched > HEADER_SEARCH)
            break;
    }
    return commented;
}
function readHeader(source, header, delimiter) {
    const names = header.cells.map(columnName);
    const meant = names.map((name) => (KNOWN.has(name) || !name ? name : (0,wording/* closest */.kp)(name, KNOWN)));
    const kind = meant.includes('command') ? 'plain' : 'paddle';
    const allowed = tables_test/* COLUMNS */.cZ[kind];
    const spans = (0,csv/* cellSpans */.Ox)(source.text.slice(header.start, header.end), delimiter);
    const problems = [];
    const seen = new Set();
    const columns = names.map((name, index) => {
        const column = allowed.find((each) => each === name);
        if (name && (!column || seen.has(column))) {
            const guess = column ? undefined : (0,wording/* closest */.kp)(name, allowed);
            const reason = column ? 'is there twice' : `is not one of ${(0,wording/* listed */.KE)(allowed)}`;
            const fault = new diagnostics_invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(header.cells[index] ?? '')} ${reason}`, guess);
            const { start = 0, end = 0 } = spans[index] ?? {};
            const place = source.place(header.start + start, header.start + end);
            problems.push((0,diagnostic/* error */.z3)('bad-table', fault.about('Header'), { ...place, replacement: guess }));
        }
        if (column)
            seen.add(column);
        return column;
    });
    const required = kind === 'plain' ? ['name'] : allowed;
    const missing = required.filter((column) => !meant.includes(column));
    if (missing.length > 0) {
        const hint = "A table has either a name and a command column, or all ten of Paddle's.";
        const place = source.place(header.start);
        problems.push((0,diagnostic/* error */.z3)('bad-table', `The header lacks ${(0,wording/* listed */.KE)(missing)}.`, { ...place, hint }));
    }
    if (problems.length > 0)
        return problems;
    const width = columns.findLastIndex(Boolean) + 1;
    return { kind, delimiter, columns: columns.slice(0, width), headerStart: header.start };
}
function findLayout(source) {
    const header = findHeader(source);
    if (header)
        return readHeader(source, ...header);
    const delimiter = /^[\ufeff "]*test_[^,;\t\r\n]*([,;\t])/m.exec(source.text)?.[1] ?? ',';
    return { kind: 'paddle', delimiter, columns: tables_test/* COLUMNS */.cZ.paddle, headerStart: -1 };
}

// EXTERNAL MODULE: ./src/tables/names.ts
var names = __nccwpck_require__(1889);
// EXTERNAL MODULE: ./src/tables/row.ts
var row = __nccwpck_require__(3637);
;// CONCATENATED MODULE: ./src/tables/row-findings.ts
// What is said about a row with a fault. The table adds the place.




const QUOTING_HINT = 'Put the whole cell in quotes, and write each quote inside it twice.';
const MISSING_HINT = 'Add the file, correct the cell, or turn the row into a # comment.';
/** Why the record's cells cannot be matched with the columns, if they cannot. */
function malformed({ cells, fault }, layout) {
    const { columns, delimiter, headerStart } = layout;
    const refuse = (message, hint) => (0,diagnostic/* error */.z3)('bad-table', message, { hint });
    if (fault)
        return refuse(fault, fault.includes('quote') ? QUOTING_HINT : undefined);
    const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index]);
    if (cells.length >= columns.length && stray < 0)
        return undefined;
    const expected = headerStart < 0 ? 'a table without a header has' : 'the header has';
    const message = `The row has ${(0,wording/* counted */.hS)(cells.length, 'cell')}, but ${expected} ${columns.length}.`;
    if (stray < 0) {
        const absent = columns.slice(cells.length).filter((column) => column !== undefined);
        return refuse(message, `It ends before ${(0,wording/* listed */.KE)(absent)}.`);
    }
    if (cells.length <= columns.length) {
        return refuse(`Cell ${stray + 1} has text, but its column has no header.`);
    }
    return refuse(message, `A cell that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} must be in quotes.`);
}
function guess({ invalid: { suggestion } }) {
    return suggestion && `Did you mean "${suggestion}"?`;
}
function badCell(fault, { cells }, layout, types) {
    const { column, invalid } = fault;
    const text = cells[layout.columns.indexOf(column)] ?? '';
    const corrected = text.includes('\n') ? undefined : (0,row/* correctedCell */.Ci)(types, column, text);
    const replacement = corrected && (0,csv/* printCell */.m)(corrected, layout.delimiter);
    return (0,diagnostic/* error */.z3)('bad-cell', `${column}: ${invalid.reason}.`, { hint: guess(fault), replacement });
}
/** A near file name may well be another test's, so it is mentioned but not offered. */
function missingFile(fault) {
    const message = `${fault.column}: ${fault.invalid.reason}.`;
    return (0,diagnostic/* error */.z3)('missing-file', message, { hint: guess(fault) ?? MISSING_HINT });
}

// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __nccwpck_require__(1299);
;// CONCATENATED MODULE: ./src/tables/test-files.ts
// The files that a Paddle row needs.





/** Each guess reads the whole folder, so a table gets only so many. */
const MOST_GUESSES = 50;
function fileCheck(tree, folder) {
    const entries = tree.list(folder);
    let guesses = 0;
    // The listing decides, so that a wrong capital fails on Windows and macOS as it does on Linux.
    const has = (name) => {
        const kind = entries.get(name);
        return kind === 'file' || (kind === 'link' && tree.hasFile((0,host_tree/* child */.jf)(folder, name)));
    };
    const guess = (name, suffix) => {
        if (++guesses > MOST_GUESSES)
            return undefined;
        return (0,wording/* closest */.kp)(name, [...entries.keys()].filter((each) => each.endsWith(suffix)));
    };
    const hasLauncher = (0,collections/* memoized */.x)((launcher) => {
        if (launcher.includes('$') || external_node_path_.posix.isAbsolute(launcher))
            return true;
        return launcher.includes('/') ? tree.hasFile(external_node_path_.posix.join(folder, launcher)) : has(launcher);
    });
    return ({ name, launcher }) => {
        const faults = [];
        if (!has(`${name}.py`) && !(launcher && has(`${name}.sh`))) {
            const wanted = launcher ? `${name}.py or ${name}.sh` : `${name}.py`;
            const suggestion = guess(`${name}.py`, '.py')?.slice(0, -'.py'.length);
            faults.push({
                column: 'name',
                invalid: new diagnostics_invalid/* Invalid */.WO(`there is no ${wanted} beside the table`, suggestion),
            });
        }
        if (launcher && !hasLauncher(launcher)) {
            const invalid = new diagnostics_invalid/* Invalid */.WO(`there is no script ${(0,wording/* quoted */.TL)(launcher)}`, guess(launcher, '.sh'));
            faults.push({ column: 'launcher', invalid });
        }
        return faults;
    };
}

;// CONCATENATED MODULE: ./src/tables/table.ts













function unusable(source) {
    // A failed export leaves an empty file, and it must not read as "remove every test".
    if (!/\S/.test(source.text)) {
        const hint = 'Give it at least its header.';
        return (0,diagnostic/* error */.z3)('bad-table', 'The table is empty.', { file: source.file, line: 1, hint });
    }
    const conflict = (0,outputs_conflict/* findConflict */.Af)(source.text);
    if (conflict < 0)
        return undefined;
    const hint = 'Resolve it here. Generate then rebuilds the output from both sides.';
    return (0,diagnostic/* error */.z3)('bad-table', 'The table has a merge conflict.', { ...source.place(conflict), hint });
}
/** A `testslist.csv`, read and validated row by row. */
class Table {
    source;
    layout;
    grammar;
    /** The rows without a fault. */
    tests = [];
    /** The rows with one, as far as they could be read. */
    faulty = [];
    names = new names/* Namesakes */.xB();
    commentedOut = new Set();
    problems = [];
    checkFiles;
    nameIndex;
    constructor(tree, source, layout, grammar) {
        this.source = source;
        this.layout = layout;
        this.grammar = grammar;
        this.checkFiles = layout.kind === 'paddle' ? fileCheck(tree, this.folder) : () => [];
        this.nameIndex = layout.columns.indexOf('name');
    }
    /** The table, or why none of its rows can be read. */
    static read(tree, file, grammars) {
        const source = (0,host_tree/* readSource */.o$)(tree, file, limits/* LIMITS */.b.sourceBytes, 'bad-table');
        if (!(source instanceof source_text/* SourceText */.D))
            return [source];
        const refusal = unusable(source);
        if (refusal)
            return [refusal];
        const layout = findLayout(source);
        if (Array.isArray(layout))
            return layout;
        const table = new Table(tree, source, layout, grammars(layout.kind));
        for (const record of table.records()) {
            if (table.isRow(record))
                table.addRow(record);
            else
                table.commentedOut.add((record.cells[table.nameIndex] ?? '').replace(/^#[\s#]*/, ''));
            if (table.tests.length + table.faulty.length > limits/* LIMITS */.b.tableRows) {
                const message = `The table has more than the limit of ${limits/* LIMITS */.b.tableRows} rows.`;
                return [(0,diagnostic/* error */.z3)('bad-table', message, { ...source.place(record.start), hint: 'Split it.' })];
            }
        }
        return table;
    }
    get file() {
        return this.source.file;
    }
    get folder() {
        return external_node_path_.posix.dirname(this.file);
    }
    get outputFile() {
        return (0,host_tree/* child */.jf)(this.folder, this.grammar.outputName);
    }
    /** Every row, those with a fault last. */
    rows() {
        return [...this.tests, ...this.faulty];
    }
    records() {
        return (0,csv/* readRecords */.T3)(this.source.text, this.source.start, this.layout.delimiter);
    }
    /** False for the header, a title above it, comments and empty rows. */
    isRow({ start, cells, isComment, fault }) {
        const { columns, headerStart } = this.layout;
        const name = cells[this.nameIndex] ?? '';
        if (isComment || name.startsWith('#') || cells[0]?.startsWith('#'))
            return false;
        if (fault !== undefined)
            return true;
        if (start < headerStart)
            return cells.filter(Boolean).length > 1;
        if (name.toLowerCase() !== 'name')
            return cells.some(Boolean);
        return !columns.every((column, index) => columnName(cells[index] ?? '') === (column ?? ''));
    }
    isWellFormed(record) {
        return malformed(record, this.layout) === undefined;
    }
    /** The place of a test's cell, or of its name if the table has no such column. */
    placeOf({ offset }, column = 'name') {
        const { text } = this.source;
        const { columns, delimiter } = this.layout;
        const raw = text.slice(offset, (0,csv/* readRecord */.aE)(text, offset, delimiter).end);
        const index = columns.findIndex((each) => each === column);
        const { start = 0, end = 0 } = (0,csv/* cellSpans */.Ox)(raw, delimiter)[index < 0 ? this.nameIndex : index] ?? {};
        const cell = raw.slice(start, end);
        const first = offset + start + cell.length - cell.trimStart().length;
        return this.source.place(first, first + cell.trim().length);
    }
    addRow(record) {
        const { style, types } = this.grammar;
        const test = (0,tables_test/* blankTest */.pA)(style, record.start);
        const flaw = malformed(record, this.layout);
        const faults = flaw ? [] : (0,row/* parseRow */.W0)(test, types, this.layout.columns, record.cells);
        const canLocate = !flaw && !faults.some(({ column }) => column === 'name' || column === 'launcher');
        const missing = canLocate ? this.checkFiles(test) : [];
        if (!flaw && faults.length + missing.length === 0) {
            this.addTest(test);
            return;
        }
        test.name ||= record.cells[this.nameIndex] ?? '';
        this.faulty.push(test);
        const report = (finding, place) => {
            this.problems.push({ ...finding, ...place, test: test.name || undefined });
        };
        if (flaw)
            report(flaw, this.source.place(record.start));
        for (const fault of faults) {
            report(badCell(fault, record, this.layout, types), this.placeOf(test, fault.column));
        }
        for (const fault of missing)
            report(missingFile(fault), this.placeOf(test, fault.column));
    }
    addTest(test) {
        const rivals = this.names.add(test);
        const twin = rivals.find((rival) => (0,names/* haveSameConditions */.pb)(test, rival));
        const rival = twin ?? rivals[0];
        if (rival) {
            const finding = twin ? names/* duplicateTest */.e5 : names/* sharedName */.Fv;
            this.problems.push(finding(test, this.placeOf(test), this.placeOf(rival)));
        }
        if (twin)
            this.faulty.push(test);
        else
            this.tests.push(test);
    }
}
function rowsOf(tables) {
    return tables.flatMap((table) => table.rows().map((test) => ({ table, test })));
}


/***/ }),

/***/ 4821:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ UNASSIGNED),
/* harmony export */   Vz: () => (/* binding */ PORT_VARIABLE),
/* harmony export */   cZ: () => (/* binding */ COLUMNS),
/* harmony export */   kI: () => (/* binding */ ASSUMED_PORTS),
/* harmony export */   pA: () => (/* binding */ blankTest),
/* harmony export */   x4: () => (/* binding */ asTest)
/* harmony export */ });
/* harmony import */ var _outputs_format_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(723);

const UNASSIGNED = -1;
/** A block shows only a test's first port, so a test that is read back is taken to need two. */
const ASSUMED_PORTS = 2;
const COLUMNS = {
    paddle: [
        'name',
        'os',
        'arch',
        'timeout',
        'run_type',
        'launcher',
        'num_port',
        'run_serial',
        'envs',
        'conditions',
    ],
    plain: [
        'name',
        'command',
        'os',
        'arch',
        'timeout',
        'labels',
        'gpus',
        'num_port',
        'run_serial',
        'envs',
        'conditions',
        'working_directory',
    ],
};
const PORT_VARIABLE = {
    paddle: 'PADDLE_DIST_UT_PORT',
    plain: 'TEST_PORT',
};
const NONE = [];
function blankTest(style, offset) {
    return {
        name: '',
        os: NONE,
        arch: NONE,
        timeout: '',
        run_type: '',
        launcher: '',
        num_port: 0,
        run_serial: '',
        envs: NONE,
        conditions: NONE,
        command: NONE,
        labels: NONE,
        gpus: 0,
        working_directory: '',
        style,
        port: 0,
        offset,
    };
}
function asTest(item) {
    return item instanceof _outputs_format_js__WEBPACK_IMPORTED_MODULE_0__/* .Frame */ .wI ? undefined : item;
}


/***/ }),

/***/ 894:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  z6: () => (/* binding */ check),
  oR: () => (/* binding */ coverageErrors),
  cM: () => (/* binding */ generate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __nccwpck_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __nccwpck_require__(1299);
// EXTERNAL MODULE: ./src/host/write.ts
var write = __nccwpck_require__(8513);
// EXTERNAL MODULE: ./src/outputs/drift.ts
var drift = __nccwpck_require__(4157);
// EXTERNAL MODULE: ./src/project/selection.ts
var project_selection = __nccwpck_require__(1267);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __nccwpck_require__(8850);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __nccwpck_require__(7743);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __nccwpck_require__(3285);
// EXTERNAL MODULE: ./src/project/project.ts
var project = __nccwpck_require__(4768);
// EXTERNAL MODULE: ./src/project/search.ts
var search = __nccwpck_require__(7033);
;// CONCATENATED MODULE: ./src/tasks/history.ts






/** The project in other commits. Git is loaded and run only when one is asked for. */
class History {
    project;
    fetchSettings;
    git = (0,collections/* lazy */.RZ)(async () => {
        const { Git } = await Promise.all(/* import() */[__nccwpck_require__.e(260), __nccwpck_require__.e(86)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3086));
        return new Git(this.project.root, this.fetchSettings);
    });
    /** The name of the base commit. */
    baseName = (0,collections/* lazy */.RZ)(async () => this.project.settings.base ?? this.usualBase());
    base = (0,collections/* lazy */.RZ)(async () => this.at(await this.baseName()));
    constructor(project, fetchSettings = []) {
        this.project = project;
        this.fetchSettings = fetchSettings;
    }
    /** In a workflow's checkout, HEAD already has the change, so there the event knows the base. */
    async usualBase() {
        const workspace = process.env.GITHUB_WORKSPACE;
        const isCheckout = workspace && !external_node_path_default().relative(files/* files */.aq.realPath(workspace), this.project.root).startsWith('..');
        if (!isCheckout)
            return 'HEAD';
        const { WorkflowEvent } = await __nccwpck_require__.e(/* import() */ 98).then(__nccwpck_require__.bind(__nccwpck_require__, 9098));
        return new WorkflowEvent().base(await this.git());
    }
    async at(revision) {
        const isNeeded = (file) => file === this.project.configFile || (0,search/* isRelevant */.MR)(external_node_path_.posix.basename(file));
        const tree = await (await this.git()).tree(revision, isNeeded);
        return tree instanceof invalid/* Invalid */.WO ? tree : (0,project/* projectAt */.t9)(this.project, tree);
    }
}

;// CONCATENATED MODULE: ./src/diagnostics/findings.ts
function identity({ code, file, test, message, extent }) {
    return JSON.stringify([code, file, test, message, extent]);
}
/** Collects findings. Those that an earlier run also had are kept as notices. */
class Findings {
    all = [];
    known = new Map();
    constructor(earlier = []) {
        for (const key of earlier.map(identity))
            this.known.set(key, (this.known.get(key) ?? 0) + 1);
    }
    /** Returns whether the finding is new, and so whether generate should act on it. */
    add(finding) {
        const isOld = this.known.size > 0 && this.takeKnown(identity(finding));
        this.all.push(isOld ? { ...finding, severity: 'notice', repairable: false } : finding);
        return !isOld;
    }
    takeKnown(key) {
        const count = this.known.get(key) ?? 0;
        if (count > 0)
            this.known.set(key, count - 1);
        return count > 0;
    }
}

// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __nccwpck_require__(578);
// EXTERNAL MODULE: ./src/diagnostics/source-text.ts
var source_text = __nccwpck_require__(1559);
// EXTERNAL MODULE: ./src/host/tree.ts
var host_tree = __nccwpck_require__(456);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __nccwpck_require__(9797);
// EXTERNAL MODULE: ./src/outputs/compose.ts
var compose = __nccwpck_require__(130);
// EXTERNAL MODULE: ./src/outputs/revision.ts + 2 modules
var outputs_revision = __nccwpck_require__(9912);
// EXTERNAL MODULE: ./src/tables/names.ts
var names = __nccwpck_require__(1889);
;// CONCATENATED MODULE: ./src/tables/advice.ts
// Warnings and notices about tables. They fail nothing.




function unlistedTests(table, tree, codeOf) {
    const stem = (name) => name.slice(0, -'.py'.length);
    const withoutRow = [];
    tree.list(table.folder).forEach((_, name) => {
        if (name.startsWith('test_') && name.endsWith('.py') && !table.names.has(stem(name))) {
            withoutRow.push(name);
        }
    });
    if (withoutRow.length === 0)
        return [];
    const texts = [table.source.text, codeOf(table.outputFile)];
    const named = new Set(texts.flatMap((text) => text.match(/test_[\w.+-]+/g) ?? []));
    const files = withoutRow.filter((name) => !named.has(name) && !named.has(stem(name)));
    if (files.length === 0)
        return [];
    const message = `No row or block names ${(0,wording/* counted */.hS)(files.length, 'test file')} in this folder.`;
    const hint = `Not run from here: ${(0,wording/* listed */.KE)(files.sort(collections/* compareText */.n6), 10)}.`;
    return [(0,diagnostic/* notice */.lm)('unlisted-test', message, { file: table.file, hint })];
}
/** Names that rows of different tables share. CTest then has two tests that it cannot tell apart. */
function namesAcrossTables(tables) {
    if (tables.length < 2)
        return [];
    const namesakes = new names/* Namesakes */.xB();
    const tableOf = (0,collections/* lazy */.RZ)(() => new Map(tables.flatMap((table) => table.tests.map((test) => [test, table]))));
    const warnings = [];
    for (const table of tables) {
        for (const test of table.tests) {
            const rival = namesakes.add(test).find((each) => tableOf().get(each) !== table);
            const other = rival && tableOf().get(rival);
            if (other)
                warnings.push((0,names/* sharedName */.Fv)(test, table.placeOf(test), other.placeOf(rival)));
        }
    }
    return warnings;
}

;// CONCATENATED MODULE: ./src/tables/inclusion.ts
// Warns of a table whose tests CMake never reaches.






const INCLUSION = /^[ \t\ufeff]*(?:include|add_subdirectory)[ \t]*\(\s*(?:"([^"]*)"|([^\s)]*))/gim;
function foldersAbove(folder) {
    return (0,host_tree/* withFolders */.Qy)(folder).slice(1);
}
/** A path may start with any variable, so each of its endings counts as included. */
function includedPaths(code) {
    const paths = Array.from(code.matchAll(INCLUSION), ([, inQuotes, bare]) => (inQuotes ?? bare ?? '').split('/', 64));
    return new Set(paths.flatMap((parts) => parts.map((_, index) => parts.slice(index).join('/'))));
}
function notIncluded(selected, tables, selection, codeOf) {
    const { tree } = tables.project;
    const includedBy = (0,collections/* memoized */.x)((file) => includedPaths(codeOf(file)));
    const plainRemedy = ({ folder, outputFile }) => {
        const beside = [...tree.list(folder).keys()].filter((name) => name.endsWith('.cmake') && name !== search/* PLAIN_OUTPUT */.p);
        const isIncluded = [search/* PADDLE_OUTPUT */.lh, ...beside].some((name) => includedBy((0,host_tree/* child */.jf)(folder, name)).has(search/* PLAIN_OUTPUT */.p)) ||
            foldersAbove(folder).some((above) => includedBy((0,host_tree/* child */.jf)(above, search/* PADDLE_OUTPUT */.lh)).has(external_node_path_.posix.relative(above, outputFile)));
        return isIncluded
            ? undefined
            : `Add include(${search/* PLAIN_OUTPUT */.p}) to the ${search/* PADDLE_OUTPUT */.lh} beside it.`;
    };
    // Only a generated parent is judged: a hand-written one can add the folder in any way.
    const paddleRemedy = ({ folder }) => {
        const above = foldersAbove(folder).find((each) => [search/* TABLE_NAME */.BL, search/* PADDLE_OUTPUT */.lh].some((name) => tree.list(each).has(name)));
        const parent = above !== undefined && tree.list(above).has(search/* TABLE_NAME */.BL)
            ? tables.get((0,host_tree/* child */.jf)(above, search/* TABLE_NAME */.BL))
            : undefined;
        if (parent?.layout.kind !== 'paddle')
            return undefined;
        const path = external_node_path_.posix.relative(parent.folder, folder);
        const isChild = !path.includes('/');
        if ((isChild && selection.isSelected(parent.file)) || includedBy(parent.outputFile).has(path)) {
            return undefined;
        }
        return isChild
            ? `Generate ${parent.file} too.`
            : `Add add_subdirectory(${path}) to ${parent.outputFile}, under "${markers/* KEEP_COMMENT */.gU}".`;
    };
    return selected.flatMap((table) => {
        const hint = table.layout.kind === 'plain' ? plainRemedy(table) : paddleRemedy(table);
        const message = `Nothing includes ${table.outputFile}, so its tests never run.`;
        return hint ? (0,diagnostic/* warning */.$e)('not-included', message, { file: table.file, hint }) : [];
    });
}

// EXTERNAL MODULE: ./src/tables/test.ts
var tables_test = __nccwpck_require__(4821);
// EXTERNAL MODULE: ./src/tables/ports/literal.ts
var literal = __nccwpck_require__(6389);
;// CONCATENATED MODULE: ./src/tables/ports/pool.ts
/** The claims that have to move. Of two that start at one port, it is the later in `claims`. */
function findClashes(claims, range) {
    const placed = claims
        .flatMap((claim) => (claim.port === undefined ? [] : { claim, port: claim.port }))
        .sort((a, b) => a.port - b.port || Number(b.claim.isFixed) - Number(a.claim.isFixed));
    const firstAt = new Map(placed.toReversed().map(({ claim, port }) => [port, claim]));
    const starts = [...firstAt.keys()].reverse();
    const nextStart = new Map(starts.map((port, index) => [port, starts[index + 1] ?? Infinity]));
    const clashes = new Map();
    let reach;
    for (const { claim, port } of placed) {
        const end = port + claim.width;
        if (claim.isFixed) {
            if (!reach || end > reach.end)
                reach = { end, claim };
            continue;
        }
        const first = firstAt.get(port) ?? claim;
        const next = nextStart.get(port) ?? Infinity;
        if (port < range.first || end - 1 > range.last)
            clashes.set(claim, { kind: 'outside' });
        else if (first !== claim)
            clashes.set(claim, { kind: 'same-start', other: first });
        else if (next < end) {
            clashes.set(claim, { kind: 'runs-into', other: firstAt.get(next) ?? claim });
        }
        else if (reach && port < reach.end) {
            clashes.set(claim, { kind: 'starts-inside', other: reach.claim });
        }
    }
    return clashes;
}
/** The ports of the range, each used or free. */
class PortPool {
    range;
    used;
    /** The index after the highest port in use. */
    top = 0;
    narrowestRefused = Infinity;
    constructor(range) {
        this.range = range;
        this.used = new Uint8Array(range.last - range.first + 1);
    }
    hold(port, width) {
        const start = Math.max(0, port - this.range.first);
        const end = Math.min(this.used.length, port - this.range.first + width);
        if (start >= end)
            return;
        this.used.fill(1, start, end);
        this.top = Math.max(this.top, end);
    }
    isFree(port, width) {
        const start = port - this.range.first;
        const fits = start >= 0 && start + width <= this.used.length;
        return fits && !this.used.subarray(start, start + width).includes(1);
    }
    /** The range after the highest in use, or the first gap once that no longer fits. */
    take(width) {
        const start = this.top + width <= this.used.length ? this.top : this.firstGap(width);
        if (start === undefined)
            return undefined;
        this.hold(this.range.first + start, width);
        return this.range.first + start;
    }
    firstGap(width) {
        if (width >= this.narrowestRefused)
            return undefined;
        for (let start = this.used.indexOf(0); start >= 0;) {
            const next = this.used.indexOf(1, start);
            const end = next < 0 ? this.used.length : next;
            if (end - start >= width)
                return start;
            start = this.used.indexOf(0, end);
        }
        this.narrowestRefused = width;
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/tables/ports/ledger.ts
// Gives every test of every table its ports from the one pool.






function overlap({ table, test, port = 0, width }, clash, { first, last }) {
    const own = width === 1 ? `port ${port}` : `ports ${port}-${port + width - 1}`;
    const theirs = clash.kind === 'starts-inside' ? 'a range from port' : 'port';
    const cause = clash.kind === 'outside'
        ? `which is not within the pool, ${first}-${last}`
        : `but ${clash.other.owner} has ${theirs} ${clash.other.port ?? 0}`;
    return (0,diagnostic/* error */.z3)('port-overlap', `${test.name} has ${own}, ${cause}.`, {
        ...table.placeOf(test, 'num_port'),
        test: test.name,
        hint: 'Generate moves it to free ports.',
        repairable: true,
    });
}
function exhausted({ table, test, width }, { first, last }) {
    const message = `${test.name} needs ${(0,wording/* counted */.hS)(width, 'port')} in a row, but ${first}-${last} has no such gap.`;
    const hint = 'Lower num_port here or elsewhere, or widen "ports" in cmake-rig.yml.';
    return (0,diagnostic/* error */.z3)('ports-exhausted', message, {
        ...table.placeOf(test, 'num_port'),
        test: test.name,
        hint,
    });
}
/** What a slot will say, if it is an ordinary test. */
function resultOf({ write, block }) {
    return (0,tables_test/* asTest */.x4)(write ?? block?.item);
}
function literalsOf(slot) {
    const result = resultOf(slot);
    if (result)
        return (0,literal/* portsOfTest */.eJ)(result);
    return slot.block ? (0,literal/* portsOfBlock */.tB)(slot.block) : [];
}
/** Collects claims, table by table in the order of their paths, and then settles them. */
class PortLedger {
    claims = [];
    rowClaims = [];
    /** The ports of removed blocks, so that a test that moves to another folder keeps its own. */
    released = new Map();
    given = new Map();
    addFile(file, code) {
        for (const { port, test } of (0,literal/* portsInCode */.pE)(code)) {
            this.claims.push({ owner: test ? `${test} in ${file}` : file, port, width: 1, isFixed: true });
        }
    }
    /** A table whose output this run leaves alone. Unless it is excluded, a later run may move it. */
    addUntouched(table, blocks, isExcluded) {
        const portsOf = (isOrdinary) => blocks.filter(({ item }) => !!item === isOrdinary).flatMap(literal/* portsOfBlock */.tB);
        this.addLiterals(table, portsOf(true), isExcluded);
        this.addLiterals(table, portsOf(false), true);
    }
    addRevised(table, revision) {
        const literals = [];
        const byName = new Map();
        for (const slot of revision.slots) {
            const test = (0,tables_test/* asTest */.x4)(slot.wanted);
            if (!test || test.num_port === 0 || resultOf(slot)?.port !== test.port) {
                for (const literal of literalsOf(slot))
                    literals.push(literal);
                continue;
            }
            const claim = byName.get(test.name) ?? this.addRow(table, revision, test);
            byName.set(test.name, claim);
            claim.width = Math.max(claim.width, test.num_port);
            claim.slots.push(slot);
        }
        // A second block of a test does not compete with the first.
        const others = literals.filter(({ test = '', port }) => byName.get(test)?.port !== port);
        this.addLiterals(table, others, true);
        for (const block of revision.removed) {
            const test = (0,tables_test/* asTest */.x4)(block.item);
            if (test && test.port > 0)
                this.released.set(test.name, test.port);
        }
    }
    /** Reports overlaps, writes new ports into the revisions, and returns the rows that got them. */
    settle(range, findings) {
        const clashes = findClashes(this.claims, range);
        const waiting = new Set();
        for (const claim of this.rowClaims) {
            const clash = clashes.get(claim);
            if (clash ? findings.add(overlap(claim, clash, range)) : claim.port === undefined) {
                waiting.add(claim);
            }
        }
        const pool = new PortPool(range);
        const moving = waiting;
        for (const claim of this.claims) {
            if (claim.port !== undefined && !moving.has(claim))
                pool.hold(claim.port, claim.width);
        }
        for (const claim of waiting) {
            const former = claim.port === undefined ? this.released.get(claim.test.name) : undefined;
            if (former === undefined || !pool.isFree(former, claim.width))
                continue;
            pool.hold(former, claim.width);
            this.give(claim, former);
            waiting.delete(claim);
        }
        for (const claim of waiting) {
            const port = pool.take(claim.width);
            if (port === undefined)
                findings.add(exhausted(claim, range));
            this.give(claim, port);
        }
        return this.given;
    }
    addRow(table, revision, test) {
        const port = test.port === tables_test/* UNASSIGNED */.IU ? undefined : test.port;
        const owner = `${test.name} in ${table.file}`;
        const claim = { owner, port, width: 0, isFixed: false, table, revision, test, slots: [] };
        this.claims.push(claim);
        this.rowClaims.push(claim);
        return claim;
    }
    /** Each is as wide as the row of its test says. Without a row, it is one port that cannot move. */
    addLiterals(table, literals, isFixed) {
        if (literals.length === 0)
            return;
        const rows = (0,collections/* groupBy */.$z)(table.rows(), ({ name }) => name);
        const distinct = new Map(literals.map((each) => [`${each.port} ${each.test ?? ''}`, each]));
        for (const { port, test = '' } of distinct.values()) {
            const width = (rows.get(test) ?? []).reduce((most, row) => Math.max(most, row.num_port), 0);
            const owner = `${test || 'a block'} in ${width ? table.file : table.outputFile}`;
            this.claims.push({ owner, port, width: width || 1, isFixed: isFixed || width === 0 });
        }
    }
    /** A test that gets no port is not written. */
    give(claim, port) {
        for (const slot of claim.slots) {
            const [test, result] = [(0,tables_test/* asTest */.x4)(slot.wanted), resultOf(slot)];
            slot.write = result && port !== undefined ? { ...result, port } : undefined;
            if (test && port !== undefined)
                this.given.set(test, port);
        }
        if (claim.port === undefined || port === undefined)
            return;
        claim.revision.edits.push(`moved ${claim.test.name} from port ${claim.port} to ${port}`);
    }
}

// EXTERNAL MODULE: ./src/tables/source.ts
var tables_source = __nccwpck_require__(8940);
// EXTERNAL MODULE: ./src/tables/table.ts + 3 modules
var tables_table = __nccwpck_require__(5976);
;// CONCATENATED MODULE: ./src/tables/plan.ts









const depthOf = (file) => file.split('/').length;
/** One pool serves the whole root, so the tables and CMake files that were not asked for count too. */
function collectPorts(all, found, revisions, surroundings, codeOf) {
    const ledger = new PortLedger();
    const accounted = new Set();
    for (const table of found.tables.map((file) => all.read(file))) {
        if (!(table instanceof tables_table/* Table */.X))
            continue;
        const revision = revisions.get(table);
        const output = revision?.output ?? (0,tables_source/* outputOf */.jH)(table, all.project, (0,tables_source/* tableSource */.wm)(table, surroundings));
        if (!('blocks' in output))
            continue;
        accounted.add(table.outputFile);
        if (revision)
            ledger.addRevised(table, revision);
        else
            ledger.addUntouched(table, output.blocks, surroundings.isExcluded(table.file));
    }
    for (const file of found.cmakeFiles)
        if (!accounted.has(file))
            ledger.addFile(file, codeOf(file));
    return ledger;
}
async function planTables(project, found, selection, policy, base) {
    const { findings } = policy;
    const all = new tables_source/* Tables */.cN(project);
    const tablesAtBase = (0,collections/* lazy */.RZ)(async () => {
        const then = await base();
        return then && new tables_source/* Tables */.cN(then);
    });
    const codeOf = (0,collections/* memoized */.x)((file) => {
        const text = project.tree.read(file, limits/* LIMITS */.b.outputBytes);
        return typeof text === 'string' ? text : '';
    });
    const tables = [];
    const unreadable = [];
    for (const file of found.tables.filter((each) => selection.isSelected(each))) {
        const table = all.read(file);
        for (const problem of table instanceof tables_table/* Table */.X ? table.problems : table)
            findings.add(problem);
        if (table instanceof tables_table/* Table */.X)
            tables.push(table);
        else
            unreadable.push(file);
    }
    const created = new Set();
    const surroundings = {
        project,
        isExcluded: selection.isExcluded,
        isCreated: (file) => created.has(file),
        base: tablesAtBase,
    };
    const revisions = new Map();
    // Children come first, since a parent adds only those that will exist.
    for (const table of tables.toSorted((a, b) => depthOf(b.file) - depthOf(a.file))) {
        const source = (0,tables_source/* tableSource */.wm)(table, surroundings);
        const output = (0,tables_source/* outputOf */.jH)(table, project, source);
        if (!('blocks' in output)) {
            findings.add(output);
            continue;
        }
        const revision = await (0,outputs_revision/* revise */.L)(source, output, policy);
        revisions.set(table, revision);
        if (revision.needsHeader)
            created.add(table.outputFile);
    }
    const usesPorts = tables.some(({ tests }) => tests.some(({ num_port }) => num_port > 0));
    const ledger = usesPorts
        ? collectPorts(all, found, revisions, surroundings, codeOf)
        : new PortLedger();
    const newPorts = ledger.settle(project.config.ports, findings);
    const advice = [
        ...notIncluded(tables, all, selection, codeOf),
        ...tables.flatMap((table) => unlistedTests(table, project.tree, codeOf)),
        ...namesAcrossTables(tables),
    ];
    for (const finding of advice)
        findings.add(finding);
    return {
        tables,
        unreadable,
        newPorts,
        rewrites: tables
            .flatMap((table) => revisions.get(table) ?? [])
            .flatMap((revision) => (0,compose/* compose */.Z)(revision) ?? []),
    };
}

;// CONCATENATED MODULE: ./src/tasks/plan.ts
// The one computation behind check and generate.












function orphanOutputs({ tree }, found, selection, tables) {
    const outputOf = new Map(tables.tables.map(({ file, outputFile }) => [file, [outputFile]]));
    const eitherOutput = (table) => [search/* PADDLE_OUTPUT */.lh, search/* PLAIN_OUTPUT */.p].map((name) => (0,host_tree/* child */.jf)(external_node_path_.posix.dirname(table), name));
    const owned = new Set([
        ...found.tables.flatMap((table) => outputOf.get(table) ?? eitherOutput(table)),
        ...found.manifests.map(search/* manifestOutput */.N_),
    ]);
    return found.cmakeFiles.flatMap((file) => {
        if (owned.has(file) || !selection.isSelected(file))
            return [];
        const source = (0,host_tree/* readSource */.o$)(tree, file, limits/* LIMITS */.b.outputBytes, 'bad-cmake');
        if (!(source instanceof source_text/* SourceText */.D) || !(0,markers/* saysGenerated */.CH)(source))
            return [];
        const message = `${external_node_path_.posix.basename(file)} is generated, but its ${search/* TABLE_NAME */.BL} or manifest is gone.`;
        const hint = 'Delete it, or remove its header and keep it by hand.';
        return (0,diagnostic/* warning */.$e)('orphan-output', message, { file, line: 1, hint });
    });
}
/** The plan for one version of the project. Findings that `earlier` has become notices. */
async function planFor(project, base, earlier = []) {
    const found = (0,search/* search */.$P)(project.tree);
    const selection = await (0,project_selection/* select */.Lt)(project);
    const findings = new Findings(earlier);
    const policy = { prune: project.settings.prune, force: project.settings.force, findings };
    const tables = await planTables(project, found, selection, policy, base);
    const manifests = found.manifests.filter((file) => selection.isSelected(file));
    const { rules, rewrites } = manifests.length === 0
        ? { rules: 0, rewrites: [] }
        : await (await Promise.all(/* import() */[__nccwpck_require__.e(243), __nccwpck_require__.e(0)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9000))).planManifests(project, manifests, policy, base);
    for (const orphan of orphanOutputs(project, found, selection, tables))
        findings.add(orphan);
    return {
        found,
        selection,
        findings: findings.all,
        rewrites: [...tables.rewrites, ...rewrites],
        tables,
        rules,
    };
}
/** The plan for a commit on its own, with no base to look back to. */
function planAlone(project) {
    return planFor(project, () => Promise.resolve(undefined));
}
/** The plan, or the error that `only-new` has no base to compare with. */
async function makePlan(project, history) {
    const readableBase = async () => {
        const base = await history.base();
        return base instanceof invalid/* Invalid */.WO ? undefined : base;
    };
    if (!project.settings['only-new'])
        return planFor(project, readableBase);
    const base = await history.base();
    if (base instanceof invalid/* Invalid */.WO) {
        const message = base.about(`only-new cannot read the base, ${(0,wording/* quoted */.TL)(await history.baseName())}`);
        return (0,diagnostic/* error */.z3)('bad-base', message, {
            hint: 'Name a commit that the checkout has or can fetch with "base".',
        });
    }
    return planFor(project, readableBase, (await planAlone(base)).findings);
}
/** Whether generate has to stop. */
function isBlocked({ findings }) {
    return findings.some((finding) => isError(finding) && !finding.repairable);
}

;// CONCATENATED MODULE: ./src/tasks/regenerate.ts
// check and generate: one plan, and a different last step.










/** Errors for a run that covers nothing, or has a path that covers nothing. */
function coverageErrors(project, { found, selection }) {
    const sources = [...found.tables, ...found.manifests];
    const unused = (0,project_selection/* unusedPaths */.TN)(project, sources);
    if (unused.length > 0 || sources.some((file) => selection.isSelected(file)))
        return unused;
    return [(0,project_selection/* nothingToCheck */.JW)(sources.length > 0 ? 'that is not excluded' : `under ${project.root}`)];
}
function notesOn({ found, selection, tables, rules }) {
    const manifests = found.manifests.filter((file) => selection.isSelected(file)).length;
    const tests = tables.tables.reduce((sum, table) => sum + table.tests.length + table.faulty.length, 0);
    const tableCount = tables.tables.length + tables.unreadable.length;
    const parts = [
        ...(tableCount > 0 ? [`${(0,wording/* counted */.hS)(tests, 'test')} in ${(0,wording/* counted */.hS)(tableCount, 'table')}`] : []),
        ...(manifests > 0 ? [`${(0,wording/* counted */.hS)(rules, 'rule')} in ${(0,wording/* counted */.hS)(manifests, 'manifest')}`] : []),
    ];
    const excluded = [...found.tables, ...found.manifests].filter((file) => selection.isNamed(file) && selection.isExcluded(file));
    return [
        ...(parts.length > 0 ? [`Checked ${parts.join(' and ')}.`] : []),
        ...(excluded.length > 0 ? [`Excluded: ${(0,wording/* listed */.KE)(excluded, 50)}.`] : []),
    ];
}
function staleOutputs({ rewrites, findings }) {
    const stuck = findings.flatMap((finding) => (0,diagnostic/* isError */.bJ)(finding) && (finding.code === 'test-not-in-table' || finding.code === 'hand-written')
        ? (finding.file ?? [])
        : []);
    return (0,collections/* unique */.Am)([...rewrites.map((rewrite) => rewrite.path), ...stuck]).sort(collections/* compareText */.n6);
}
async function check(project, history = new History(project)) {
    const plan = await makePlan(project, history);
    if (!('findings' in plan))
        return { report: (0,report_report/* reportOf */.EI)({ diagnostics: [plan] }) };
    const diagnostics = [...coverageErrors(project, plan), ...(0,drift/* foldStaleFiles */.mf)(plan.findings)].sort(report_report/* byPlace */.hz);
    const report = (0,report_report/* reportOf */.EI)({
        diagnostics,
        notes: notesOn(plan),
        stale: staleOutputs(plan),
        pending: plan.rewrites,
    });
    return { report, plan };
}
/** Writes what check found to be stale, unless a finding needs a person. */
function generate(project, { report, plan }) {
    if (!plan)
        return report;
    for (const file of plan.found.temporaries)
        (0,write/* clearIfAbandoned */.T0)(external_node_path_default().join(project.root, file));
    const remaining = report.diagnostics.filter(({ repairable }) => !repairable);
    if ((0,report_report/* hasErrors */.Cs)({ diagnostics: remaining })) {
        return { ...report, notes: [...report.notes, 'Nothing was written.'] };
    }
    const failure = (0,write/* writeAll */.f4)(project.root, plan.rewrites);
    if (failure)
        return { ...report, diagnostics: [failure, ...remaining] };
    return { ...report, diagnostics: remaining, pending: [], written: plan.rewrites };
}


/***/ }),

/***/ 2613:
/***/ ((module) => {

"use strict";
module.exports = require("assert");

/***/ }),

/***/ 5317:
/***/ ((module) => {

"use strict";
module.exports = require("child_process");

/***/ }),

/***/ 4434:
/***/ ((module) => {

"use strict";
module.exports = require("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ 1421:
/***/ ((module) => {

"use strict";
module.exports = require("node:child_process");

/***/ }),

/***/ 3024:
/***/ ((module) => {

"use strict";
module.exports = require("node:fs");

/***/ }),

/***/ 8161:
/***/ ((module) => {

"use strict";
module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

"use strict";
module.exports = require("node:path");

/***/ }),

/***/ 481:
/***/ ((module) => {

"use strict";
module.exports = require("node:readline");

/***/ }),

/***/ 7975:
/***/ ((module) => {

"use strict";
module.exports = require("node:util");

/***/ }),

/***/ 857:
/***/ ((module) => {

"use strict";
module.exports = require("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

"use strict";
module.exports = require("path");

/***/ }),

/***/ 2203:
/***/ ((module) => {

"use strict";
module.exports = require("stream");

/***/ }),

/***/ 3193:
/***/ ((module) => {

"use strict";
module.exports = require("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

"use strict";
module.exports = require("timers");

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
(() => {
"use strict";

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __nccwpck_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __nccwpck_require__(7743);
// EXTERNAL MODULE: ./src/host/output.ts
var output = __nccwpck_require__(7921);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __nccwpck_require__(351);
// EXTERNAL MODULE: ./src/project/project.ts
var project_project = __nccwpck_require__(4768);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __nccwpck_require__(8850);
// EXTERNAL MODULE: ./src/tasks/regenerate.ts + 8 modules
var regenerate = __nccwpck_require__(894);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __nccwpck_require__(5324);
// EXTERNAL MODULE: ./src/options/model.ts
var model = __nccwpck_require__(4903);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __nccwpck_require__(578);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __nccwpck_require__(5552);
;// CONCATENATED MODULE: ./src/cli/commands.ts




const OUTPUT_OPTIONS = {
    format: (0,model/* option */.uK)((0,types/* choice */.Yq)(['text', 'json', 'patch']), 'text', 'How to print the result.'),
    verbose: (0,model/* option */.uK)(types/* boolean */.zM, false, 'Cut nothing short, and show what env resolved.'),
};
const HOOK_OPTIONS = {
    'fail-on-write': (0,model/* option */.uK)(types/* boolean */.zM, false, 'Exit with 1 after writing a file, as a hook should.'),
};
const MATRIX_OPTIONS = {
    runners: (0,model/* option */.uK)(types/* string */.Yj, '[]', 'JSON: runs-on values, or objects with runs-on, container and cmake-args.'),
    shards: (0,model/* option */.uK)((0,types/* integer */.nd)({ min: 1, max: limits/* LIMITS */.b.shards }), 1, 'How many shards each runner gets.'),
};
const FLAGS = { ...settings/* SETTINGS */.yy, ...OUTPUT_OPTIONS, ...HOOK_OPTIONS, ...MATRIX_OPTIONS };
const COMMON = { ...settings/* PROJECT_OPTIONS */.T8, ...OUTPUT_OPTIONS };
const COMMANDS = {
    check: {
        description: 'Report invalid rows and outputs that are out of date. Writes nothing.',
        operands: '[PATH...]',
        options: { ...settings/* REGENERATION_OPTIONS */.pn, ...COMMON },
    },
    generate: {
        description: 'Write the CMake of tables and manifests.',
        operands: '[PATH...]',
        options: { ...settings/* REGENERATION_OPTIONS */.pn, ...HOOK_OPTIONS, ...COMMON },
    },
    import: {
        description: 'Make tables say what their hand-edited outputs say.',
        operands: '[PATH...]',
        options: { paths: settings/* REGENERATION_OPTIONS */.pn.paths, ...COMMON },
    },
    env: {
        description: 'Print the GPU environment as shell text, or run a command in it.',
        operands: '[-- COMMAND...]',
        options: { ...settings/* ENVIRONMENT_OPTIONS */.Br, ...COMMON },
    },
    test: {
        description: 'Run CTest across the visible GPUs, whole or one shard of it.',
        operands: '',
        options: { ...settings/* TEST_OPTIONS */.w3, ...settings/* ENVIRONMENT_OPTIONS */.Br, ...COMMON },
    },
    options: {
        description: "List FlyDSL's typed options and the project's own.",
        operands: '',
        options: { options: settings/* ENVIRONMENT_OPTIONS */.Br.options, ...COMMON },
    },
    matrix: {
        description: "Print a workflow's jobs, runners by shards, as JSON.",
        operands: '',
        options: MATRIX_OPTIONS,
    },
};
const COMMAND_NAMES = Object.keys(COMMANDS);

;// CONCATENATED MODULE: ./src/cli/arguments.ts







function unknownFlag(typed, name, command) {
    const guess = (0,wording/* closest */.kp)(name, Object.keys(COMMANDS[command].options));
    const fault = new invalid/* Invalid */.WO(`it is not a flag of ${command}`, guess && `--${guess}`);
    return (0,diagnostic/* error */.z3)('bad-usage', fault.about(typed), { hint: `See cmake-rig ${command} --help.` });
}
/** A switch takes no value, but people who know the inputs write `--prune true`. */
function withValuesJoined(args, known) {
    const words = [];
    for (const word of args) {
        const isSwitch = known.get(/^--(.+)/.exec(words.at(-1) ?? '')?.[1] ?? '')?.type === types/* boolean */.zM;
        if (isSwitch && /^(?:true|false)$/.test(word) && !words.includes('--')) {
            words.push(`${words.pop() ?? ''}=${word}`);
        }
        else
            words.push(word);
    }
    return words;
}
function parseArguments(command, args) {
    const { operands } = COMMANDS[command];
    const known = new Map(Object.entries(COMMANDS[command].options));
    const options = Object.fromEntries([...known].map(([name, { type }]) => [
        name,
        { type: type === types/* boolean */.zM ? 'boolean' : 'string' },
    ]));
    const { tokens } = (0,external_node_util_.parseArgs)({
        args: withValuesJoined(args, known),
        options,
        strict: false,
        tokens: true,
    });
    const texts = new Map();
    const invoked = [];
    const problems = [];
    const give = (name, text) => {
        const earlier = known.get(name)?.type.isList ? texts.get(name) : undefined;
        texts.set(name, earlier === undefined ? text : `${earlier}\n${text}`);
    };
    let isPastDashes = false;
    for (const token of tokens) {
        if (token.kind === 'option-terminator')
            isPastDashes = true;
        else if (token.kind === 'option') {
            const type = known.get(token.name)?.type;
            // Only ctest's own flags make sense as a value that starts with two dashes.
            const isFlag = !token.inlineValue && token.name !== 'ctest-args' && token.value?.startsWith('--');
            const text = isFlag ? undefined : (token.value ?? (type === types/* boolean */.zM ? 'true' : undefined));
            if (!type) {
                problems.push(unknownFlag(token.rawName, token.name, command));
                // What follows may be its value, so nothing more can be judged.
                break;
            }
            else if (text === undefined) {
                problems.push((0,diagnostic/* error */.z3)('bad-usage', `${token.rawName} needs a value.`));
            }
            else
                give(token.name, text);
        }
        else if (operands === '[PATH...]')
            give('paths', token.value);
        else if (operands && isPastDashes)
            invoked.push(token.value);
        else {
            const hint = operands ? 'Put -- before a command to run.' : undefined;
            problems.push((0,diagnostic/* error */.z3)('bad-usage', `${command} does not take ${(0,wording/* quoted */.TL)(token.value)}.`, { hint }));
        }
    }
    const read = (0,model/* readOptions */.Tt)(FLAGS, (name) => texts.get(name), (name) => `--${name}`);
    if (read.values.format === 'patch' && operands !== '[PATH...]') {
        problems.push((0,diagnostic/* error */.z3)('bad-usage', `--format: ${command} changes no file, so it has no patch.`));
    }
    return { flags: read.values, command: invoked, problems: [...problems, ...read.problems] };
}

;// CONCATENATED MODULE: ./src/cli/help.ts



function flagHelp([name, each]) {
    const isSwitch = each.type === types/* boolean */.zM;
    const fallback = isSwitch ? '' : (0,model/* defaultText */.VC)(each);
    const facts = [
        ...(each.type.label.startsWith('lines') ? ['May be repeated.'] : []),
        ...(fallback ? [`Default: ${fallback}.`] : []),
    ];
    const value = isSwitch ? '' : ` <${each.type.label.replace('lines of ', '')}>`;
    return `  --${name}${value}\n      ${[each.description, ...facts].join(' ')}\n`;
}
function commandHelp(name) {
    const { description, operands, options } = COMMANDS[name];
    const usage = `Usage: cmake-rig ${name} [FLAG...] ${operands}`.trimEnd();
    return `${usage}\n\n${description}\n\n${Object.entries(options).map(flagHelp).join('')}`;
}
function generalHelp() {
    const commands = COMMAND_NAMES.map((name) => `  ${name.padEnd(10)}${COMMANDS[name].description}\n`);
    return `Usage: cmake-rig COMMAND [FLAG...]

${commands.join('')}
"cmake-rig COMMAND --help" lists a command's flags.
Without a command, Paddle's flags work: -f TABLE..., -d FOLDER..., -o true, -i.
Exit status: 0 done, 1 findings, 2 wrong usage or config, 3 a bug.
`;
}

// EXTERNAL MODULE: ./src/project/search.ts
var search = __nccwpck_require__(7033);
;// CONCATENATED MODULE: ./src/cli/paddle-flags.ts
// The flags of Paddle's gen_ut_cmakelists.py, so that its callers keep working.





const LONG_NAMES = new Map([
    ['-f', '--files'],
    ['-d', '--dirpaths'],
    ['-i', '--ignore-cmake-dirs'],
    ['-o', '--only-check-changed'],
]);
function paddleFlag(word) {
    const [flag = ''] = word.split('=', 1);
    return LONG_NAMES.get(flag) ?? [...LONG_NAMES.values()].find((name) => name === flag);
}
function usesPaddleFlags(args) {
    return args[0]?.startsWith('-') === true && args.some((word) => paddleFlag(word));
}
/** The same request as a command with its arguments. Each of Paddle's flags takes many values. */
function fromPaddleFlags(args) {
    const given = new Map();
    const others = [];
    let values = others;
    for (const word of args) {
        const flag = paddleFlag(word);
        if (flag) {
            given.set(flag, (values = given.get(flag) ?? []));
            if (word.includes('='))
                values.push(word.slice(word.indexOf('=') + 1));
        }
        else
            (values = word.startsWith('-') ? others : values).push(word);
    }
    const tables = given.get('--files') ?? [];
    const stranger = tables.find((file) => external_node_path_default().basename(file) !== search/* TABLE_NAME */.BL);
    if (stranger !== undefined) {
        return new invalid/* Invalid */.WO(`-f takes files named ${search/* TABLE_NAME */.BL}, not ${(0,wording/* quoted */.TL)(stranger)}`);
    }
    // The script goes on into the folders below a table, too.
    const folders = [...tables.map((file) => external_node_path_default().dirname(file)), ...(given.get('--dirpaths') ?? [])];
    if (folders.length === 0)
        return new invalid/* Invalid */.WO('name a table with -f or a folder with -d');
    const check = given.get('--only-check-changed');
    const onlyChecks = check ? types/* boolean */.zM.parse(check.join(' ') || 'true') : false;
    if (onlyChecks instanceof invalid/* Invalid */.WO)
        return new invalid/* Invalid */.WO(`after -o, ${onlyChecks.reason}`);
    return [onlyChecks ? 'check' : 'generate', ...others, '--', ...folders];
}

// EXTERNAL MODULE: ./src/cli/print.ts + 2 modules
var print = __nccwpck_require__(1376);
;// CONCATENATED MODULE: ./src/cli/main.ts














async function main_regenerate(project, flags, writes, likePaddle) {
    const checked = await (0,regenerate/* check */.z6)(project);
    const report = writes ? (0,regenerate/* generate */.cM)(project, checked) : checked.report;
    if (likePaddle && flags.format === 'text') {
        const files = writes ? report.written.map((each) => each.path) : report.stale;
        for (const file of files)
            output/* stdout */.Uo.write(`modified/new: ${external_node_path_default().join(project.root, file)}\n`);
    }
    const status = await (0,print/* printReport */.Y_)(report, flags);
    return status || Number(flags['fail-on-write'] && report.written.length > 0);
}
async function run(name, invocation, likePaddle) {
    const { flags, command, problems } = invocation;
    const project = problems.length > 0 ? problems : await (0,project_project/* openProject */.U8)(flags);
    if (Array.isArray(project))
        return (0,print/* printReport */.Y_)((0,report/* reportOf */.EI)({ diagnostics: project }), flags);
    switch (name) {
        case 'check':
        case 'generate':
            return main_regenerate(project, flags, name === 'generate', likePaddle);
        case 'import':
            return (0,print/* printReport */.Y_)(await (await __nccwpck_require__.e(/* import() */ 891).then(__nccwpck_require__.bind(__nccwpck_require__, 891))).importTables(project), flags);
        case 'env':
            return (await Promise.all(/* import() */[__nccwpck_require__.e(700), __nccwpck_require__.e(969)]).then(__nccwpck_require__.bind(__nccwpck_require__, 969))).runEnv(project, flags, command);
        case 'options':
            return (await __nccwpck_require__.e(/* import() */ 776).then(__nccwpck_require__.bind(__nccwpck_require__, 776))).listOptions(project, flags);
        case 'matrix':
            return (await __nccwpck_require__.e(/* import() */ 380).then(__nccwpck_require__.bind(__nccwpck_require__, 2380))).printMatrix(flags);
        case 'test':
            return (await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(260), __nccwpck_require__.e(560), __nccwpck_require__.e(700), __nccwpck_require__.e(933)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6933))).runTest(project, flags);
    }
}
async function refuse(message) {
    const diagnostics = [(0,diagnostic/* error */.z3)('bad-usage', message, { hint: 'See cmake-rig --help.' })];
    await (0,print/* writeText */.x3)((0,report/* reportOf */.EI)({ diagnostics }), parseArguments('check', []).flags, output/* stderr */.vF);
    return 2;
}
function asksForHelp(args) {
    const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    return own.includes('--help') || own.includes('-h');
}
/** Runs the command line, and returns its exit status. */
async function main(typed) {
    const likePaddle = usesPaddleFlags(typed);
    const words = likePaddle ? fromPaddleFlags(typed) : typed;
    if (words instanceof invalid/* Invalid */.WO)
        return refuse(words.about("Paddle's flags"));
    const [first, ...args] = words;
    if (first === undefined) {
        output/* stderr */.vF.write(generalHelp());
        return 2;
    }
    if (first === '--version' || first === 'help' || asksForHelp([first])) {
        output/* stdout */.Uo.write(first === '--version' ? `${package_namespaceObject.rE}\n` : generalHelp());
        return 0;
    }
    const name = (0,types/* choice */.Yq)(COMMAND_NAMES).parse(first);
    if (name instanceof invalid/* Invalid */.WO)
        return refuse(name.about('Command'));
    if (!asksForHelp(args))
        return run(name, parseArguments(name, args), likePaddle);
    output/* stdout */.Uo.write(commandHelp(name));
    return 0;
}

;// CONCATENATED MODULE: ./src/cli/index.ts

main(process.argv.slice(2)).then((status) => (process.exitCode = status), (thrown) => {
    console.error('cmake-rig has met a bug of its own. Please report it with this text:\n', thrown);
    process.exitCode = 3;
});

})();

module.exports = __webpack_exports__;
/******/ })()
;